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

    static Path locate(Map<String, String> environment, String system, String userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        // The XDG specification says to ignore a relative path, which would move with the current folder.
        Function<String, Optional<Path>> absolute = name -> variable.apply(name).filter(Path::isAbsolute);
        Optional<Path> chosen = variable.apply("WELLPLAYED_HOME");
        if (chosen.isPresent()) {
            return chosen.get().toAbsolutePath();
        }
        if (system.startsWith("Windows")) {
            return absolute.apply("APPDATA")
                    .orElseGet(() -> Path.of(userHome, "AppData", "Roaming"))
                    .resolve("WellPlayed");
        }
        Path home = absolute.apply("HOME").orElseGet(() -> Path.of(userHome).toAbsolutePath());
        return system.startsWith("Mac")
                ? home.resolve("Library/Application Support/WellPlayed")
                : absolute.apply("XDG_DATA_HOME")
                        .orElse(home.resolve(".local/share"))
                        .resolve("wellplayed");
    }
}
