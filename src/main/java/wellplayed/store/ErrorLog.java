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

/** The file in which the program's own errors are written down. */
public final class ErrorLog {
    private static final String FILE_NAME = "errors.log";

    private ErrorLog() {}

    /** Adds an error to the log in the data folder, or, where that cannot be written, to a temporary file. */
    public static Path write(Path folder, Throwable error) throws IOException {
        StringWriter entry = new StringWriter();
        entry.append(String.join(
                " ",
                Instant.now().toString(),
                "Well Played",
                Version.number(),
                "on Java",
                Runtime.version().toString(),
                System.getProperty("os.name") + "\n"));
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
