package wellplayed.tools.bench;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.tools.Tools;

@Command(name = "bench", description = "Measures the figures of docs/figures.md. Run it with nothing else running.")
public final class Benchmarks implements Callable<Integer> {
    private final Map<String, Benchmark> all = new LinkedHashMap<>();

    @Parameters(paramLabel = "NAME", description = "The benchmarks to run (default: all).")
    List<String> names = List.of();

    @Option(
            names = "--perft-peer",
            paramLabel = "COMMAND",
            description = "A program that counts the queue given as its argument.")
    String perftPeer;

    @Option(
            names = "--pc-peer",
            paramLabel = "COMMAND",
            description = "A program that takes the options of solution-finder's percent.")
    String pcPeer;

    @Option(
            names = "--bot-peer",
            paramLabel = "COMMAND",
            description = "A Tetris Bot Protocol bot that thinks on one thread.")
    String botPeer;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "A TETR.IO match, for testing the coach on real games.")
    List<Path> replays = List.of();

    @Option(
            names = "--other-build",
            paramLabel = "LAUNCHER",
            description = "The launcher of another checkout, such as an earlier release.")
    String otherLauncher;

    public Benchmarks() {
        all.put("launch", LaunchBench::run);
        all.put("paint", () -> Tools.onScreen(1920, 1080, List.of(), PaintBench.class));
        all.put("frames", FramesBench::run);
        all.put("friend-keys", FriendKeysBench::run);
        all.put("locked", () -> Tools.onWatchedScreen(LockBench.class));
        all.put("load", LoadBench::run);
        all.put("limits", LimitsBench::run);
        all.put("faceup", FaceUpBench::run);
        all.put("seek", SeekBench::run);
        all.put("perft", () -> SearchBench.perft(perftPeer));
        all.put("pc", () -> SearchBench.perfectClear(pcPeer));
        all.put("verdict", TrainingBench::run);
        all.put("alone", () -> BotBench.alone(botPeer));
        all.put("positions", () -> BotBench.positions(otherLauncher));
        all.put("match", () -> BotBench.match(botPeer));
        all.put("modes", BotBench::modes);
        all.put("survival", BotBench::survival);
        all.put("proof", () -> ProofBench.realGames(replays));
        all.put("proof-slips", ProofBench::slips);
        all.put("proof-peer", () -> ProofBench.secondOpinion(replays, botPeer));
        all.put("ranking", CoachBench::ranking);
        all.put("false-alarms", CoachBench::falseAlarms);
        all.put("ladder", CoachBench::ladder);
        all.put("review", () -> CoachBench.reviewTime(replays));
        all.put("thinking", () -> {
            for (String tile : List.of("Endless", "Classic")) {
                Tools.onScreen(1280, 900, Tools.asLaunched(), ThinkingBench.class, tile);
            }
        });
        all.put("history", HistoryBench::run);
        all.put("import", ImportBench::run);
        for (String name : List.of("clock", "idle", "memory")) {
            all.put(name, () -> Tools.onScreen(1280, 900, List.of(), FeelBench.class, name));
        }
    }

    @Override
    public Integer call() throws Exception {
        if (!all.keySet().containsAll(names)) {
            System.err.println("The benchmarks are: " + String.join(" ", all.keySet()));
            return 2;
        }
        for (String name : names.isEmpty() ? all.keySet() : names) {
            System.out.println("== " + name);
            all.get(name).run();
        }
        return 0;
    }

    interface Benchmark {
        void run() throws Exception;
    }
}
