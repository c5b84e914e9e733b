package wellplayed.tetris.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.tetrio.ImportedReplay.Kind;

/** The compressed copies of imported files, which are kept so that a later release can read them again. */
final class Originals {
    static final String FOLDER_NAME = "imported";

    private static final Pattern NAME = Pattern.compile("[0-9a-f-]+\\.ttrm?\\.gz");

    private final Path folder;

    Originals(Path dataFolder) {
        folder = dataFolder.resolve(FOLDER_NAME);
    }

    /** Keeps a file's text unless it is kept already, and returns the name of the copy, which follows from the text. */
    String keep(String text, Kind kind) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        String name = UUID.nameUUIDFromBytes(bytes) + (kind == Kind.MATCH ? ".ttrm.gz" : ".ttr.gz");
        if (!Files.exists(folder.resolve(name))) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(packed)) {
                out.write(bytes);
            }
            SafeFiles.write(Files.createDirectories(folder).resolve(name), packed.toByteArray());
        }
        return name;
    }

    /** Deletes a copy. The name comes from the database, so anything that {@link #keep} did not return is ignored. */
    void drop(String name) throws IOException {
        if (NAME.matcher(name).matches()) {
            SafeFiles.delete(folder.resolve(name));
        }
    }
}
