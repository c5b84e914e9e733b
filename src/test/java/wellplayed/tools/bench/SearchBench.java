package wellplayed.tools.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.json.Json;
import wellplayed.testing.Cases;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.rules.Randomizer;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.PerfectClear;

/** Perft and perfect clears, each as a whole process and beside its peer if one is given. */
final class SearchBench {
    private static final String QUEUE = "IOLJSZT";
    private static final long NODES = 2_647_076_135L;

    private SearchBench() {}

    /** The peer is a command that takes the queue as its last argument. */
    static void perft(String peer) throws Exception {
        perftSeconds("IOLJSZ", 67_002_200, 2);
        Samples ours = new Samples();
        Samples theirs = new Samples();
        for (int round = 0; round < 3; round++) {
            ours.add(perftSeconds(QUEUE, NODES, 1));
            if (peer != null) {
                theirs.add(Samples.of(0, 1, () -> output((peer + " " + QUEUE).split(" ")))
                                .percentile(50)
                        / 1000);
            }
        }
        double one = ours.percentile(50);
        Samples.say(
                "one thread: %.0f million nodes/s; two: %.2f times that",
                NODES / one / 1e6, one / perftSeconds(QUEUE, NODES, 2));
        if (peer != null) {
            Samples.say(
                    "the peer: %.0f million nodes/s; ours is %.2f of that",
                    NODES / theirs.percentile(50) / 1e6, theirs.percentile(50) / one);
        }
    }

    private static double perftSeconds(String queue, long nodes, int threads) throws Exception {
        JsonObject result = Json.parseObject(
                output("./wellplayed", "tetris", "perft", "--json", "--queue", queue, "--threads", "" + threads));
        if (result.get("nodes").getAsLong() != nodes) {
            throw new IllegalStateException(queue + " gave " + result);
        }
        return result.get("seconds").getAsDouble();
    }

    /** The peer is a command that takes the arguments of solution-finder's {@code percent}. */
    static void perfectClear(String peer) throws Exception {
        output("./wellplayed", "--version"); // The launcher may have to make its class archive first.
        Samples ratios = new Samples();
        Samples rows = new Samples();
        for (String[] row : Cases.table("perfect-clear.tsv").stream()
                .filter(row -> row[2].equals("*p7"))
                .toList()) {
            String call = "./wellplayed tetris pc --well " + row[0] + " --pattern *p7"
                    + (row[3].equals("yes") ? "" : " --no-hold");
            long start = System.nanoTime();
            output(call.split(" "));
            rows.addSince(start);
            long ours = System.nanoTime() - start;
            if (peer != null) {
                String fumen = Fumen.encode(List.of(new FumenPage(Notation.parseWell(row[0]), Optional.empty(), "")));
                start = System.nanoTime();
                output((peer + " -c 4 -p *p7 -t " + fumen + " -H " + (row[3].equals("yes") ? "use" : "avoid"))
                        .split(" "));
                ratios.add((double) (System.nanoTime() - start) / ours);
            }
        }
        if (peer != null) {
            Samples.say(
                    "the peer takes %.1f times as long at the median, from %.1f to %.1f",
                    ratios.percentile(50), ratios.percentile(0), ratios.percentile(100));
        }
        rows.print("the share of a seven-brick pattern, whole process", "ms");
        Samples queues = new Samples();
        for (int seed = 1; seed <= 21; seed++) {
            SeededRandom dice = SeededRandom.forBricks(seed);
            List<Shape> queue = Stream.generate(() -> Randomizer.BAGS.deal(dice))
                    .limit(2)
                    .flatMap(List::stream)
                    .limit(11)
                    .toList();
            long start = System.nanoTime();
            new PerfectClear(new Well(20, 10), 4, true, Movement.SRS).find(queue);
            queues.addSince(start);
        }
        queues.print("four rows from an empty well with 11 bricks", "ms");
    }

    static String output(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed");
        }
        return output;
    }
}
