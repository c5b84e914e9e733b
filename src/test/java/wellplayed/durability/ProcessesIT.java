package wellplayed.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.store.Database;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.rules.Mode;

/** Many programs on one data folder, and programs that die in mid-write. {@code -Dkills=200} makes the long check. */
class ProcessesIT {
    @TempDir
    Path scratch;

    private Path home() {
        return scratch.resolve("data");
    }

    private Process record(long firstSeed, int games) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Djava.io.tmpdir=" + scratch, // A killed program leaves SQLite's library there.
                        "-cp",
                        System.getProperty("java.class.path"),
                        Recorder.class.getName(),
                        home().toString(),
                        "" + firstSeed,
                        "" + games)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** Plays through every game from a row on, which checks it against its checksum and its result. */
    private static Set<Long> seedsOfWholeGames(GameArchive archive, long afterId) throws IOException {
        Set<Long> seeds = new HashSet<>();
        for (GameRecord game : archive.history().all(Mode.CLASSIC)) {
            if (game.id() > afterId) {
                seeds.add(archive.saved(game.id()).play().getSetup().seed());
            }
        }
        return seeds;
    }

    @Test
    void eightProgramsRecordAHundredGamesEach() throws Exception {
        List<Process> programs = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            programs.add(record(100 * i, 100));
        }
        for (Process program : programs) {
            assertThat(program.inputReader().lines()).hasSize(400);
            assertThat(program.waitFor()).isZero();
        }
        assertThat(seedsOfWholeGames(new GameArchive(home(), org.assertj.core.api.Assertions::fail), 0))
                .hasSize(800);
    }

    @Test
    void aKillAtAnyMomentLosesNothingThatWasWritten() throws Exception {
        Random random = new Random(1);
        Set<Long> recorded = new HashSet<>();
        int checked = 0;
        int inMidWrite = 0;
        for (int kill = 0; kill < Integer.getInteger("kills", 10); kill++) {
            List<String> said = killAtRandom(record(1000L * kill, 1000), random);
            inMidWrite += Files.exists(home().resolve(Database.FILE_NAME + "-journal")) ? 1 : 0;
            List<Long> newly = said.stream()
                    .filter(line -> line.matches("recorded \\d+"))
                    .map(line -> Long.valueOf(line.split(" ")[1]))
                    .toList();
            long last = Long.parseLong(said.get(said.size() - 1).split(" ")[1]);
            recorded.addAll(newly);
            try (GameStore store = new GameStore(home(), org.assertj.core.api.Assertions::fail)) {
                Set<Long> whole = seedsOfWholeGames(store.archive(), checked);
                assertThat(whole).containsAll(newly);
                checked += whole.size();
                store.recover()
                        .ifPresent(game -> whole.add(game.game().getSetup().seed()));
                assertThat(whole)
                        .as("the last game is in the autosave or the database")
                        .contains(last);
            }
        }
        assertThat(seedsOfWholeGames(new GameArchive(home(), org.assertj.core.api.Assertions::fail), 0))
                .containsAll(recorded);
        try (Stream<Path> files = Files.list(home())) {
            System.out.printf(
                    "%d games whole; kills inside a transaction: %d, inside an autosave: %d%n",
                    checked,
                    inMidWrite,
                    files.filter(file -> file.toString().endsWith(".tmp")).count());
        }
    }

    private static List<String> killAtRandom(Process program, Random random) throws Exception {
        List<String> said = new ArrayList<>();
        for (int lines = 4 + random.nextInt(8); lines > 0; lines--) {
            said.add(program.inputReader().readLine());
        }
        LockSupport.parkNanos(random.nextInt(12_000_000));
        program.toHandle().destroyForcibly();
        program.inputReader().lines().forEach(said::add);
        program.waitFor();
        return said;
    }

    @Test
    void draftsThatKillsLeftAreRemovedOnceTheyAreOld() throws IOException {
        Path old = Files.createFile(Files.createDirectories(home()).resolve(".wellplayed-1.tmp"));
        Path fresh = Files.createFile(home().resolve(".wellplayed-2.tmp"));
        Files.setLastModifiedTime(old, java.nio.file.attribute.FileTime.fromMillis(0));
        try (GameStore store = new GameStore(home(), org.assertj.core.api.Assertions::fail)) {
            store.recover();
        }
        assertThat(List.of(Files.exists(old), Files.exists(fresh))).containsExactly(false, true);
    }
}
