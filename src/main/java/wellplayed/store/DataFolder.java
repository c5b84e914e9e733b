package wellplayed.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the folder that holds the player's data. */
public final class DataFolder {
    private DataFolder() {}

    /** Returns {@code $WELLPLAYED_HOME} if it is set, or the platform's default. The folder may not exist yet. */
    public static Path locate() {
        return locate(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static Path locate(Map<String, String> environment, String system, String home) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path standard;
        if (system.startsWith("Windows")) {
            Path appData = variable.apply("APPDATA").orElse(Path.of(home, "AppData", "Roaming"));
            standard = appData.resolve("WellPlayed");
        } else if (system.startsWith("Mac")) {
            standard = Path.of(home, "Library", "Application Support", "WellPlayed");
        } else {
            Path dataHome = variable.apply("XDG_DATA_HOME").orElse(Path.of(home, ".local", "share"));
            standard = dataHome.resolve("wellplayed");
        }
        return variable.apply("WELLPLAYED_HOME").orElse(standard).toAbsolutePath();
    }
}
