package wellplayed.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Finds the folder that holds the player's data. */
public final class DataFolder {
    private DataFolder() {}

    /** Returns {@code $WELLPLAYED_HOME} if it is set, or the platform's default. The folder may not exist yet. */
    public static Path locate() {
        return locate(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static Path locate(Map<String, String> environment, String system, String accountHome) {
        String chosen = environment.getOrDefault("WELLPLAYED_HOME", "");
        if (!chosen.isBlank()) {
            return Path.of(chosen).toAbsolutePath();
        }
        if (system.startsWith("Windows")) {
            return absolute(environment, "APPDATA")
                    .orElseGet(() -> Path.of(accountHome, "AppData", "Roaming"))
                    .resolve("WellPlayed");
        }
        Path folder = system.startsWith("Mac")
                ? home(environment, accountHome).resolve("Library/Application Support/WellPlayed")
                : absolute(environment, "XDG_DATA_HOME")
                        .orElseGet(() -> home(environment, accountHome).resolve(".local/share"))
                        .resolve("wellplayed");
        return folder.toAbsolutePath();
    }

    /** Returns {@code $HOME}, or else the home folder of the account, which is all that Java itself looks at. */
    static Path home(Map<String, String> environment, String accountHome) {
        return absolute(environment, "HOME").orElseGet(() -> Path.of(accountHome));
    }

    /** Returns the folder that a variable names. A relative one is ignored, as the XDG specification asks. */
    static Optional<Path> absolute(Map<String, String> environment, String variable) {
        return Optional.of(Path.of(environment.getOrDefault(variable, ""))).filter(Path::isAbsolute);
    }
}
