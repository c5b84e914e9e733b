package wellplayed.tetris.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import wellplayed.store.Backlog;
import wellplayed.store.Database;
import wellplayed.store.Schema;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.text.Errors;

/** The practice positions that the player has saved by name. Each is stored as a game that starts from it. */
public final class SavedPositions {
    private static final Schema SCHEMA =
            new Schema("positions", List.of("CREATE TABLE positions (name TEXT PRIMARY KEY, save TEXT NOT NULL)"));

    private final Database database;
    private final Backlog backlog;

    public SavedPositions(Path folder, Consumer<String> notices) {
        database = new Database(folder, SCHEMA, notices);
        backlog = new Backlog(folder, "position", notices);
    }

    public List<String> names() throws IOException {
        catchUp();
        return database.query("SELECT name FROM positions ORDER BY name COLLATE NOCASE", row -> row.text("name"));
    }

    /** Notes a position in the backlog, without touching the database. */
    public void add(String preferredName, SavedGame start) throws IOException {
        backlog.add(Map.of("name", preferredName, "save", SaveFile.format(start)));
    }

    void flush() throws IOException {
        backlog.flush();
    }

    /** Passes the positions from the backlog to the database, and returns the names that they were given. */
    public List<String> catchUp() {
        List<String> names = new ArrayList<>();
        backlog.catchUp(position -> names.add(insert(position.text("name"), position.text("save"))));
        return names;
    }

    /** Stores a position and returns its name. If another position has that name, a number is appended: "name (2)". */
    private String insert(String preferredName, String save) throws IOException {
        return database.write(sql -> {
            String taken = "SELECT count(*) FROM positions WHERE name = ? AND save <> ?";
            String name = preferredName;
            for (int number = 2; sql.number(taken, name, save) > 0; number++) {
                name = preferredName + " (" + number + ")";
            }
            sql.update("INSERT OR IGNORE INTO positions VALUES (?, ?)", name, save);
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
