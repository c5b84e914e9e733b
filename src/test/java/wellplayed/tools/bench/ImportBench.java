package wellplayed.tools.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import wellplayed.json.Json;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays;
import wellplayed.testing.Replays.Layout;
import wellplayed.tools.Tools;

/** The whole process of {@code tetris import}, from the jar and in a 256 MB heap, into an empty data folder. */
final class ImportBench {
    private static final int MATCH_BYTES = 1_500_000;
    private static final int PIECES = 120;
    private static final int RUNS = 5;

    private ImportBench() {}

    static void run() throws Exception {
        List<List<ReplayScript>> rounds = new ArrayList<>();
        do {
            addRound(rounds);
        } while (Replays.match(Layout.NEW, rounds).length() < MATCH_BYTES);
        double one = time(rounds);
        for (int more = 9 * rounds.size(); more > 0; more--) {
            addRound(rounds);
        }
        Samples.say("ten times the rounds take %.1f times as long", time(rounds) / one);
    }

    private static void addRound(List<List<ReplayScript>> rounds) {
        rounds.add(Replays.round("a", "b", 1_000_003 * (rounds.size() + 1), PIECES));
    }

    /** Returns the median time in milliseconds. */
    private static double time(List<List<ReplayScript>> rounds) throws Exception {
        Path file = Files.writeString(Tools.scratch().resolve("match.ttrm"), Replays.match(Layout.NEW, rounds));
        Samples times = Samples.of(1, RUNS, () -> importAll(file, 2 * rounds.size()));
        times.print("%d rounds, %d kB".formatted(rounds.size(), Files.size(file) / 1000), "ms");
        return times.percentile(50);
    }

    private static void importAll(Path file, int games) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(
                java,
                "-Xmx256m",
                "-jar",
                "target/wellplayed.jar",
                "tetris",
                "import",
                "" + file,
                "--player=a",
                "--json");
        command.environment().put("WELLPLAYED_HOME", Tools.scratch().toString());
        Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || Json.parseObject(output).get("imported").getAsInt() != games) {
            throw new IllegalStateException("The import did not take all " + games + " games: " + output);
        }
    }
}
