package wellplayed.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.store.Database;
import wellplayed.task.Threads;
import wellplayed.testing.Archives;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;

/** Many programs on one data folder, and programs that die in mid-write. {@code -Dkills=200} makes the long check. */
class ProcessesIT {
    private final List<String> notices = new ArrayList<>();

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

    /** Starts the program once more, gives up the game that it offers, and returns every game of the history. */
    private List<SavedGame> wholeHistory() throws IOException {
        try (GameStore store = new GameStore(home(), notices::add)) {
            Optional<Attempt> offered = store.recover();
            if (offered.isPresent()) {
                store.shelve(offered.get().id());
            }
            assertThat(store.recordWaitingGames("A")).isTrue();
            assertThat(notices).allMatch(notice -> notice.contains("Another window"));
            List<SavedGame> games = new ArrayList<>();
            for (GameRecord game : store.archive().history().page(Optional.empty(), 0, Integer.MAX_VALUE)) {
                games.add(store.archive().saved(game.id()));
            }
            return games;
        }
    }

    /** Checks that every game that a program said was saved is there once, at least as far as it had come. */
    private int assertNothingLostOrDoubled(List<String> said) throws IOException {
        List<SavedGame> history = wholeHistory();
        assertThat(history.stream().map(game -> game.setup().seed())).doesNotHaveDuplicates();
        Map<Long, Long> moves = new HashMap<>();
        List<String> rounds = new ArrayList<>();
        for (SavedGame game : history) {
            moves.put(game.setup().seed(), game.play().getLog().size());
            game.rival().ifPresent(rival -> rounds.add(rival.name() + " " + rival.lost()));
        }
        assertThat(rounds).doesNotHaveDuplicates();
        for (String line : said) {
            assertThat(line).matches("-?\\d+ \\d+ \\S+ \\d (true|false)");
            String[] words = line.split(" ");
            assertThat(moves.getOrDefault(Long.valueOf(words[0]), -1L))
                    .as(line)
                    .isGreaterThanOrEqualTo(Long.valueOf(words[1]));
            int lost = Integer.parseInt(words[3]) + 1;
            if (!words[2].equals("-") && words[4].equals("true") && lost < Match.TO_WIN) {
                assertThat(rounds).as("the round after " + line).contains(words[2] + " " + lost);
            }
        }
        return history.size();
    }

    @Test
    void eightProgramsRecordThirtyGamesEachAtOnce() throws Exception {
        List<Process> programs = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            programs.add(record(30 * i, 30));
        }
        List<String> said = new ArrayList<>();
        for (Process program : programs) {
            program.inputReader().lines().forEach(said::add);
            assertThat(program.waitFor()).isZero();
        }
        assertThat(assertNothingLostOrDoubled(said)).isEqualTo(8 * (20 + 10 * Match.TO_WIN));
    }

    /** Each turn kills two windows. In every other turn, a third program holds the database all the while. */
    @Test
    void aKillAtAnyMomentLosesAndDoublesNothing() throws Exception {
        Random random = new Random(1);
        List<String> said = new ArrayList<>();
        Map<String, Integer> moments = new TreeMap<>();
        Files.createDirectories(home());
        for (int turn = 0; turn < Integer.getInteger("kills", 12) / 2; turn++) {
            try (Connection lock = turn % 2 == 1 ? Archives.lock(home()) : null) {
                // An unlocked turn lasts long enough for the database thread to be at work.
                int mostLines = lock == null ? 300 : 12;
                List<Process> windows = List.of(record(20_000L * turn, 9000), record(20_000L * turn + 10_000, 9000));
                List<CompletableFuture<List<String>>> ends = new ArrayList<>();
                for (Process window : windows) {
                    Random own = new Random(random.nextLong());
                    ends.add(CompletableFuture.supplyAsync(
                            () -> killAtRandom(window, 1 + own.nextInt(mostLines), own), Threads.many("killer")));
                }
                for (CompletableFuture<List<String>> end : ends) {
                    said.addAll(end.get());
                    moments.merge(lock == null ? "database free" : "database locked", 1, Integer::sum);
                    boolean betweenRounds = said.get(said.size() - 1).matches(".* rival\\d+ [01] true");
                    moments.merge(
                            "after a round, before the next was saved again", betweenRounds ? 1 : 0, Integer::sum);
                }
                boolean inTransaction = lock == null && Files.exists(home().resolve(Database.FILE_NAME + "-journal"));
                moments.merge("inside a transaction", inTransaction ? 1 : 0, Integer::sum);
            }
        }
        try (Stream<Path> files = Files.walk(home())) {
            moments.put("inside a save", (int)
                    files.filter(file -> file.toString().endsWith(".tmp")).count());
        }
        System.out.printf("%d games whole; kills: %s%n", assertNothingLostOrDoubled(said), moments);
    }

    private static List<String> killAtRandom(Process program, int lines, Random random) {
        Iterator<String> output = program.inputReader().lines().iterator();
        List<String> said = new ArrayList<>();
        while (said.size() < lines && output.hasNext()) {
            said.add(output.next());
        }
        assertThat(said).as("the program runs until it is killed").hasSize(lines);
        LockSupport.parkNanos(random.nextInt(4_000_000));
        program.toHandle().destroyForcibly();
        output.forEachRemaining(said::add);
        program.onExit().join();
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
