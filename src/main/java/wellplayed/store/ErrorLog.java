package wellplayed.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import wellplayed.text.Version;

/** The file {@code errors.log}, which records the stack traces of unexpected errors. */
public final class ErrorLog {
    private static final String FILE_NAME = "errors.log";

    private ErrorLog() {}

    /** Appends an error to the log, or writes a temporary file if that fails. Returns the file that was written. */
    public static Path write(Path folder, Throwable error) throws IOException {
        StringWriter entry = new StringWriter();
        String platform = "Java " + Runtime.version() + " " + System.getProperty("os.name");
        entry.append(Instant.now() + " Well Played " + Version.number() + " on " + platform + "\n");
        error.printStackTrace(new PrintWriter(entry));
        byte[] bytes = entry.toString().getBytes(UTF_8);
        try {
            Path log = Files.createDirectories(folder).resolve(FILE_NAME);
            if (Files.exists(log) && Files.size(log) > SafeFiles.MEGABYTE) {
                Files.move(log, log.resolveSibling(FILE_NAME + ".old"), StandardCopyOption.REPLACE_EXISTING);
            }
            return Files.write(log, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            return Files.write(Files.createTempFile("wellplayed-", "-" + FILE_NAME), bytes);
        }
    }
}
