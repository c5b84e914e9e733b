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

/** The whole process of {@code tetris import}, in a 256 MB heap, into an empty data folder. */
final class ImportBench {
    private static final int MATCH_BYTES = 1_500_000;
    private static final int PIECES = 120;
    private static final int RUNS = 9;
    private static final List<String> LAUNCHER = List.of("./wellplayed");
    private static final List<String> JAR = List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", "target/wellplayed.jar");

    private ImportBench() {}

    static void run() throws Exception {
        List<List<ReplayScript>> rounds = new ArrayList<>();
        do {
            addRound(rounds);
        } while (Replays.match(Layout.NEW, rounds).length() < MATCH_BYTES);
        time("java -jar", JAR, rounds);
        double one = time("launcher", LAUNCHER, rounds);
        for (int more = 9 * rounds.size(); more > 0; more--) {
            addRound(rounds);
        }
        Samples.say("ten times the rounds take %.1f times as long", time("launcher", LAUNCHER, rounds) / one);
    }

    private static void addRound(List<List<ReplayScript>> rounds) {
        rounds.add(Replays.round("a", "b", 1_000_003 * (rounds.size() + 1), PIECES));
    }

    /** Returns the median time in milliseconds. */
    private static double time(String name, List<String> program, List<List<ReplayScript>> rounds) throws Exception {
        Path file = Files.writeString(Tools.scratch().resolve("match.ttrm"), Replays.match(Layout.NEW, rounds));
        Samples times = Samples.of(1, RUNS, () -> importAll(program, file, 2 * rounds.size()));
        times.print("%s, %d rounds, %d kB".formatted(name, rounds.size(), Files.size(file) / 1000), "ms");
        return times.percentile(50);
    }

    private static void importAll(List<String> program, Path file, int games) throws Exception {
        List<String> words = new ArrayList<>(program);
        words.addAll(List.of("tetris", "import", file.toString(), "--player=a", "--json"));
        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().put("JDK_JAVA_OPTIONS", "-Xmx256m");
        command.environment().put("WELLPLAYED_HOME", Tools.scratch().toString());
        Process process = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || Json.parseObject(output).get("imported").getAsInt() != games) {
            throw new IllegalStateException("The import did not take all " + games + " games: " + output);
        }
    }
}
