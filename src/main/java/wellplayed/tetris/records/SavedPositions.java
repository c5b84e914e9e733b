package wellplayed.tetris.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.store.Database;
import wellplayed.store.Schema;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.text.Errors;

/** The practice positions that the player has named. Each is kept as the save of a game that starts there. */
public final class SavedPositions {
    private static final Schema SCHEMA =
            new Schema("positions", List.of("CREATE TABLE positions (name TEXT PRIMARY KEY, save TEXT NOT NULL)"));

    private final Database database;

    public SavedPositions(Path folder, Consumer<String> notices) {
        database = new Database(folder, SCHEMA, notices);
    }

    public List<String> names() throws IOException {
        return database.read(
                sql -> sql.query("SELECT name FROM positions ORDER BY name COLLATE NOCASE", row -> row.text("name")));
    }

    /** Keeps a position and returns its name, which is given a number if another position has it. */
    public String put(String wished, SavedGame start) throws IOException {
        return database.write(sql -> {
            String name = wished;
            for (int number = 2;
                    sql.update("INSERT OR IGNORE INTO positions VALUES (?, ?)", name, SaveFile.format(start)) == 0;
                    number++) {
                name = wished + " (" + number + ")";
            }
            return name;
        });
    }

    public TetrisGame open(String name) throws IOException {
        List<String> found = database.read(
                sql -> sql.query("SELECT save FROM positions WHERE name = ?", row -> row.text("save"), name));
        return SaveFile.parse(found.stream().findFirst().orElseThrow(() -> Errors.io("error.position.gone")))
                .play();
    }

    public void remove(String name) throws IOException {
        database.write(sql -> sql.update("DELETE FROM positions WHERE name = ?", name));
    }
}
