package wellplayed.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs once through what a start needs, with no screen and no trace, so that the launcher can archive those classes. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("wellplayed");
        String save = folder.resolve("game").toString();
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Terminal terminal = new Terminal(Reader.nullReader(), nowhere, nowhere, folder);
        Main.run(terminal, "tetris", "run", "--moves", "left cw wait*60 drop", "--save", save);
        Main.run(terminal, "tetris", "verify", save, "--json");
        Files.delete(Path.of(save));
        Windows.rehearse(folder);
        Files.delete(folder);
        System.exit(0);
    }
}
