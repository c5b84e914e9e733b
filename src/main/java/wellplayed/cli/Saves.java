package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.tetrio.TetrioFile;
import wellplayed.text.Text;

/** Reads and writes the files given on the command line, adding the file's name to any error message. */
final class Saves {
    private Saves() {}

    /** Reads a save, replays its moves and checks the result. */
    static TetrisGame load(Path file) throws IOException {
        return open(file, () -> Attempt.of(SaveFile.read(file)).game());
    }

    /** Reads a TETR.IO replay, and plays and checks each of its games. */
    static ImportedReplay loadReplay(Path file) throws IOException {
        return open(file, () -> TetrioFile.read(file));
    }

    static <T> T open(Path file, Tasks.Work<T> reading) throws IOException {
        try {
            return reading.call();
        } catch (IOException e) {
            throw new IOException(Text.get("error.file.open", file, SafeFiles.reason(e)), e);
        }
    }

    static void save(Path file, TetrisGame game) throws IOException {
        write(file, () -> SaveFile.write(file, SavedGame.of(game)));
    }

    /** Saves a game under a name in a folder, which is made if it is missing. */
    static void saveIn(Path folder, String name, SavedGame game) throws IOException {
        Path file = folder.resolve(name + "." + SaveFile.EXTENSION);
        write(file, () -> {
            Files.createDirectories(folder);
            SaveFile.write(file, game);
        });
    }

    static void write(Path file, Tasks.Action writing) throws IOException {
        try {
            writing.run();
        } catch (IOException e) {
            throw new IOException(Text.get("error.file.write", file, SafeFiles.reason(e)), e);
        }
    }
}
