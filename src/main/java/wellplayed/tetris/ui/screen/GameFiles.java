package wellplayed.tetris.ui.screen;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.Consumer;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameKeeper;
import wellplayed.theme.Sheet;
import wellplayed.theme.Text;

/** Saves and opens the files that the player chooses, and says what went wrong. */
public final class GameFiles {
    private GameFiles() {}

    /** Asks where to, and writes a game. */
    public static void save(Desk desk, Writing writing) {
        export(desk, Text.get("file.gameName", Text.day(Instant.now())), SaveFile.EXTENSION, writing);
    }

    /** Asks where to, and writes a file of any kind. */
    public static void export(Desk desk, String name, String extension, Writing writing) {
        desk.files()
                .save(
                        name,
                        extension,
                        file -> desk.ask(
                                games -> {
                                    writing.write(games, file);
                                    return file;
                                },
                                saved -> desk.stage().notice(Text.get("file.saved", saved)),
                                reason -> explain(desk, "file.cannotSave", file, reason)));
    }

    /** Plays a save into a new game, and hands that over only if all went well. */
    public static void open(Desk desk, Path file, Consumer<Attempt> then) {
        desk.ask(games -> games.load(file), then, reason -> explain(desk, "file.cannotOpen", file, reason));
    }

    private static void explain(Desk desk, String key, Path file, String reason) {
        desk.stage().open(Sheet.message(Text.get(key + ".title"), Text.get(key, file, reason)));
    }

    /** Writes one file, off the Swing thread. */
    @FunctionalInterface
    public interface Writing {
        void write(GameKeeper games, Path file) throws IOException;
    }
}
