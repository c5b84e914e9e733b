package wellplayed.tetris.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.store.Database;
import wellplayed.store.Database.Schema;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.text.Errors;

/** The practice positions that the player has saved by name. Each is stored as a game that starts from it. */
public final class SavedPositions {
    private static final Schema SCHEMA =
            new Schema("positions", List.of("CREATE TABLE positions (name TEXT PRIMARY KEY, save TEXT NOT NULL)"));

    private final Database database;

    public SavedPositions(Path folder, Consumer<String> notices) {
        database = new Database(folder, SCHEMA, notices);
    }

    public List<String> names() throws IOException {
        return database.query("SELECT name FROM positions ORDER BY name COLLATE NOCASE", row -> row.text("name"));
    }

    /** Stores a position and returns its name. If the name is taken, a number is appended: "name (2)". */
    public String put(String preferredName, SavedGame start) throws IOException {
        return database.write(sql -> {
            String insert = "INSERT OR IGNORE INTO positions VALUES (?, ?)";
            String name = preferredName;
            for (int number = 2; sql.update(insert, name, SaveFile.format(start)) == 0; number++) {
                name = preferredName + " (" + number + ")";
            }
            return name;
        });
    }

    public TetrisGame open(String name) throws IOException {
        List<String> found = database.query("SELECT save FROM positions WHERE name = ?", row -> row.text("save"), name);
        String save = found.stream().findFirst().orElseThrow(() -> Errors.io("error.position.gone"));
        return SaveFile.parse(save).play();
    }

    public void remove(String name) throws IOException {
        database.write(sql -> sql.update("DELETE FROM positions WHERE name = ?", name));
    }
}
