package wellplayed.codegen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import wellplayed.tetris.search.FillWriter;

/** Saves the move generator's generated source in the folder that its only argument names. The build runs it. Internal. */
public final class GenerateFills {
    private GenerateFills() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(Files.createDirectories(Path.of(args[0])).resolve(FillWriter.FILE_NAME), FillWriter.source());
    }
}
