package wellplayed.tools.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.tbp.TbpClient;

/** The bot's strength: alone, against a peer, in classic, and in the research benchmark. */
final class BotBench {
    private static final Duration THINKING = Duration.ofMillis(100);

    private BotBench() {}

    /** Both bots play the same seeds at the same time, each on a core of its own, and neither attacks the other. */
    static void alone(String peer) throws Exception {
        List<FutureTask<String>> runs = Stream.of(TbpClient.BUILT_IN, peer)
                .filter(Objects::nonNull)
                .map(command -> new FutureTask<>(() -> playAlone(command)))
                .toList();
        runs.forEach(run -> new Thread(run).start());
        for (FutureTask<String> run : runs) {
            System.out.println(run.get());
        }
    }

    private static String playAlone(String command) throws IOException {
        try (TbpClient bot = TbpClient.start(command)) {
            bot.greet();
            DoubleSummaryStatistics attack = new DoubleSummaryStatistics();
            int out = 0;
            for (int seed = 1; seed <= 10; seed++) {
                TetrisGame game = new TetrisGame(Setup.of(Mode.VERSUS, seed));
                while (!game.isOver() && game.getTally().bricks() < 400) {
                    bot.show(Situation.of(game));
                    BotController.place(game, bot.ask(THINKING));
                }
                bot.stop();
                attack.accept(
                        (double) game.getTally().attack() / game.getTally().bricks());
                out += game.isOver() ? 1 : 0;
            }
            return String.format(
                    Locale.ROOT,
                    "%s: %.3f attack a brick (%.3f to %.3f), out %d times",
                    bot.name(),
                    attack.getAverage(),
                    attack.getMin(),
                    attack.getMax(),
                    out);
        }
    }

    static void match(String peer) throws Exception {
        String rival = peer == null ? TbpClient.BUILT_IN : peer;
        System.out.print(SearchBench.output(
                "./wellplayed", "tetris", "match", "builtin", rival, "--games", "100", "--think", "100", "--json"));
    }

    /** Times one long search on one thread as a whole process, beside another build's launcher if one is given. */
    static void positions(String otherLauncher) throws Exception {
        String arguments = " tetris bot --mode versus --seed 1 --nodes 200000 --threads 1 --bricks 200";
        for (int round = 0; round < 2; round++) {
            for (String launcher : Stream.of("./wellplayed", otherLauncher)
                    .filter(Objects::nonNull)
                    .toList()) {
                Samples.of(0, 1, () -> SearchBench.output((launcher + arguments).split(" ")))
                        .print(launcher, "ms");
            }
        }
    }

    static void modes() throws Exception {
        for (String mode : List.of("classic --level 6 --bricks 2600", "sprint", "dig", "marathon")) {
            System.out.print(mode + ": "
                    + SearchBench.output(
                            ("./wellplayed tetris bot --json --games 10 --seed 1 --mode " + mode).split(" ")));
        }
    }

    static void survival() throws Exception {
        for (String weights : List.of("dt10", "ours")) {
            System.out.print(weights + ": "
                    + SearchBench.output(
                            ("./wellplayed tetris bot --survival --games 2000 --seed 1 --weights " + weights)
                                    .split(" ")));
        }
    }
}
