package wellplayed.store;

import static wellplayed.store.DataFolder.absolute;
import static wellplayed.store.DataFolder.home;

import java.nio.file.Path;
import java.util.Map;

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
}
