package wellplayed.tools.tune;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.bot.Weights;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.tbp.Referee;

/**
 * Plays two columns of weights against each other. The bots take turns as in {@code tetris match}, but they have a
 * budget of nodes and not of time, so the result is the same on every machine.
 */
@Command(name = "match", description = "Plays two columns of the bot's weights against each other, under league rules.")
public final class WeightsMatch implements Runnable {
    @Parameters(index = "0", paramLabel = "COLUMN", description = "The first bot's weights, such as league.")
    String first;

    @Parameters(index = "1", paramLabel = "COLUMN", description = "Its rival's weights, such as versus.")
    String second;

    @Option(names = "--games", description = "Default: ${DEFAULT-VALUE}.")
    int games = 200;

    @Option(names = "--nodes", description = "Each bot's budget for a brick (default: ${DEFAULT-VALUE}).")
    int nodes = 3000;

    @Option(names = "--seed", description = "The first game's seed (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Override
    public void run() {
        List<Integer> leads = LongStream.range(seed, seed + games)
                .parallel()
                .mapToObj(each -> play(Weights.named(first), Weights.named(second), nodes, each)
                        .lead())
                .toList();
        System.out.printf(
                Locale.ROOT,
                "%s %d, %s %d, drawn %d%n",
                first,
                Collections.frequency(leads, 1),
                second,
                Collections.frequency(leads, -1),
                Collections.frequency(leads, 0));
    }

    /** Plays one game. The seed determines the bricks and which bot moves first. */
    static Duel play(Weights first, Weights second, int nodes, long seed) {
        Setup setup = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, seed);
        Duel duel = Duel.between(new TetrisGame(setup), new TetrisGame(setup));
        List<Runnable> turns = List.of(turnOf(first, nodes, duel.first()), turnOf(second, nodes, duel.second()));
        int begins = Math.floorMod(seed, 2);
        while (!duel.isOver()) {
            turns.get(begins).run();
            turns.get(1 - begins).run();
            Referee.endTurn(duel.first());
            Referee.endTurn(duel.second());
            duel.settle();
        }
        return duel;
    }

    private static Runnable turnOf(Weights weights, int nodes, TetrisGame game) {
        Bot bot = new Bot(weights, 1);
        Strategy strategy = situation -> bot.plan(situation, nodes).first();
        return () -> {
            if (!game.isOver()) {
                strategy.playBrick(game);
            }
        };
    }
}
