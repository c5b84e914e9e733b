package wellplayed.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.text.Text;

/**
 * The file {@code settings.json}, which players may edit. An invalid value does not affect the other settings. A change
 * rewrites only its own key, so unknown keys and changes made by another window are kept.
 */
public final class Settings {
    /** The file's name in the data folder. */
    public static final String FILE_NAME = "settings.json";

    private static final int MAX_MEGABYTES = 1;

    private final Path file;
    private final Consumer<String> notices;
    private final Consumer<Tasks.Action> disk;
    private final JsonObject values;
    private final List<Runnable> listeners = new ArrayList<>();

    /**
     * Reads the file, if there is one.
     *
     * @param notices receives a message if the file or a value is invalid
     * @param disk runs each write, for example on a background thread
     */
    public Settings(Path folder, Consumer<String> notices, Consumer<Tasks.Action> disk) {
        this.file = folder.resolve(FILE_NAME);
        this.notices = notices;
        this.disk = disk;
        this.values = readOrReport();
    }

    /** Returns a setting's value, or its default if it is missing or invalid. An invalid value is reported once. */
    public <T> T get(Setting<T> setting) {
        try {
            return values.has(setting.name())
                    ? setting.reader().apply(new Fields(values), setting.name())
                    : setting.standard();
        } catch (IllegalArgumentException e) {
            values.remove(setting.name());
            notices.accept(Text.get("error.settings.wrong", FILE_NAME, e.getMessage()));
            return setting.standard();
        }
    }

    /** Changes a setting, schedules the write and notifies the listeners, unless the value is the same. */
    public <T> void set(Setting<T> setting, T value) {
        JsonElement json = Json.tree(setting.writer().apply(value));
        if (!json.equals(values.get(setting.name()))) {
            values.add(setting.name(), json);
            disk.accept(() -> write(setting.name(), json));
            List.copyOf(listeners).forEach(Runnable::run);
        }
    }

    /** Runs the listener now, and again after every change. */
    public void follow(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    private JsonObject readOrReport() {
        try {
            return read();
        } catch (IOException e) {
            notices.accept(Text.get("error.settings.unreadable", file, SafeFiles.reason(e)));
            return new JsonObject();
        }
    }

    private JsonObject read() throws IOException {
        String text = Files.exists(file) ? SafeFiles.readText(file, MAX_MEGABYTES) : "";
        return text.isBlank() ? new JsonObject() : Json.parseObject(text);
    }

    private void write(String name, JsonElement value) throws IOException {
        JsonObject stored;
        try {
            stored = read();
        } catch (IOException e) {
            SafeFiles.setAside(file);
            stored = new JsonObject();
        }
        stored.add(name, value);
        Files.createDirectories(file.getParent());
        SafeFiles.write(file, Json.pretty(stored));
    }
}
