package wellplayed.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.text.Text;

/**
 * The file {@code settings.json}, which players may edit. An invalid value does not affect the other settings. A change
 * rewrites only its own key, so unknown keys and changes made by another window are kept. Keys are read in any letter
 * case. A file that cannot be read is never written over, since the player may be in the middle of editing it.
 */
public final class Settings {
    /** The file's name in the data folder. */
    public static final String FILE_NAME = "settings.json";

    private static final int MAX_MEGABYTES = 1;

    private final Path file;
    private final Consumer<String> notices;
    private final Consumer<Tasks.Action> disk;
    private final JsonObject values;

    /** The changes that are not in the file yet. Only {@code disk} uses them. */
    private final Map<String, JsonElement> unwritten;

    private final List<Runnable> listeners;

    /** What the keys of a {@linkplain #section section} start with. It is empty for the whole file. */
    private final String prefix;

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
        this.unwritten = new LinkedHashMap<>();
        this.listeners = new ArrayList<>();
        this.prefix = "";
    }

    private Settings(Settings whole, String prefix) {
        this.file = whole.file;
        this.notices = whole.notices;
        this.disk = whole.disk;
        this.values = whole.values;
        this.unwritten = whole.unwritten;
        this.listeners = whole.listeners;
        this.prefix = prefix;
    }

    /** Returns a view of the same file whose keys have a prefix. Until it sets a value, it has that of the plain key. */
    public Settings section(String keyPrefix) {
        return new Settings(this, keyPrefix);
    }

    /** Returns a setting's value, or its default if it is missing or invalid. An invalid value is reported once. */
    public <T> T get(Setting<T> setting) {
        String own = keyIn(values, prefix + setting.name());
        String key = values.has(own) ? own : keyIn(values, setting.name());
        try {
            return values.has(key) ? setting.reader().apply(new Fields(values), key) : setting.standard();
        } catch (IllegalArgumentException e) {
            values.remove(key);
            notices.accept(Text.get("error.settings.wrong", FILE_NAME, e.getMessage()));
            return setting.standard();
        }
    }

    /** Changes a setting, schedules the write and notifies the listeners, unless the value is the same. */
    public <T> void set(Setting<T> setting, T value) {
        JsonElement json = Json.tree(setting.writer().apply(value));
        String key = keyIn(values, prefix + setting.name());
        boolean isSame = prefix.isEmpty() ? json.equals(values.get(key)) : value.equals(get(setting));
        if (!isSame) {
            values.add(key, json);
            disk.accept(() -> {
                unwritten.put(prefix + setting.name(), json);
                write();
            });
            List.copyOf(listeners).forEach(Runnable::run);
        }
    }

    /** Runs the listener now, and again after every change. */
    public void follow(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** Tries once more to write the changes that a full disk or a broken file has held back. */
    public void flush() {
        disk.accept(this::write);
    }

    /** Names each key of the file that is none of these settings, since it is probably a typing error. */
    public void reportKeysOtherThan(Collection<String> names) {
        Set<String> used = names.stream().map(name -> keyIn(values, name)).collect(Collectors.toSet());
        List<String> others =
                values.keySet().stream().filter(key -> !used.contains(key)).toList();
        if (!others.isEmpty()) {
            notices.accept(Text.get("error.settings.unknown", FILE_NAME, String.join(", ", others)));
        }
    }

    /** Returns a setting's key as the file spells it. The exact spelling wins if the file has several. */
    private static String keyIn(JsonObject json, String name) {
        return json.has(name)
                ? name
                : json.keySet().stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .orElse(name);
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

    private void write() throws IOException {
        if (unwritten.isEmpty()) {
            return;
        }
        JsonObject stored;
        try {
            stored = read();
        } catch (IOException e) {
            notices.accept(Text.get("error.settings.notWritten", file, SafeFiles.reason(e)));
            return;
        }
        unwritten.forEach((name, value) -> stored.add(keyIn(stored, name), value));
        Files.createDirectories(file.getParent());
        SafeFiles.write(file, Json.pretty(stored));
        unwritten.clear();
    }
}
