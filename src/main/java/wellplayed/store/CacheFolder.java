package wellplayed.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Finds the folder for files that the program can make again, and that the player may therefore delete. */
final class CacheFolder {
    private CacheFolder() {}

    /** Returns {@code $WELLPLAYED_HOME/cache} if that variable is set, or the platform's default. It may not exist yet. */
    static Path locate() {
        return locate(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static Path locate(Map<String, String> environment, String system, String accountHome) {
        String chosen = environment.getOrDefault("WELLPLAYED_HOME", "");
        if (!chosen.isBlank()) {
            return Path.of(chosen, "cache").toAbsolutePath();
        }
        if (system.startsWith("Windows")) {
            return absolute(environment, "LOCALAPPDATA")
                    .orElseGet(() -> Path.of(accountHome, "AppData", "Local"))
                    .resolve(Path.of("WellPlayed", "Cache"));
        }
        if (system.startsWith("Mac")) {
            return home(environment, accountHome).resolve("Library/Caches/WellPlayed");
        }
        return absolute(environment, "XDG_CACHE_HOME")
                .orElseGet(() -> home(environment, accountHome).resolve(".cache"))
                .resolve("wellplayed");
    }

    private static Path home(Map<String, String> environment, String accountHome) {
        return absolute(environment, "HOME").orElseGet(() -> Path.of(accountHome));
    }

    /** Returns the folder that a variable names. A relative one is ignored, as the XDG specification asks. */
    private static Optional<Path> absolute(Map<String, String> environment, String variable) {
        Path folder = Path.of(environment.getOrDefault(variable, ""));
        return folder.isAbsolute() ? Optional.of(folder) : Optional.empty();
    }
}
