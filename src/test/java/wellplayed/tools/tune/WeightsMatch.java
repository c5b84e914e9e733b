package wellplayed.tools.tune;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Situation;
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
@Command(name = "match", description = "Plays two columns of the bot's weights against each other.")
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

    @Option(names = "--blind", description = "Use modern rules, and hide incoming garbage (default: league rules).")
    boolean isBlind;

    @Override
    public void run() {
        Weights one = Weights.named(first);
        Weights other = Weights.named(second);
        List<Integer> leads = LongStream.range(seed, seed + games)
                .parallel()
                .mapToObj(each -> isBlind ? playBlind(one, other, nodes, each) : play(one, other, nodes, each))
                .map(Duel::lead)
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

    /** Plays one game under league rules. The seed determines the bricks and which bot moves first. */
    static Duel play(Weights first, Weights second, int nodes, long seed) {
        Setup setup = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, seed);
        return play(strategyOf(first, nodes), setup, strategyOf(second, nodes), setup);
    }

    /**
     * Plays one game under modern rules, in which the first bot assumes that garbage is waiting and the second that none is.
     * They get different bricks, since two bots that play alike would cancel each other's attacks for ever.
     */
    static Duel playBlind(Weights first, Weights second, int nodes, long seed) {
        Strategy wary = strategyOf(first, nodes);
        Strategy carefree = strategyOf(second, nodes);
        return play(
                situation -> wary.choose(asInTheProtocol(situation).blind()),
                Setup.of(Mode.VERSUS, seed),
                situation -> carefree.choose(asInTheProtocol(situation)),
                Setup.of(Mode.VERSUS, ~seed));
    }

    private static Situation asInTheProtocol(Situation real) {
        return Situation.fromProtocol(
                real.rules(),
                real.well(),
                real.queue(),
                real.hold(),
                real.counters().streak());
    }

    private static Duel play(Strategy first, Setup firstSetup, Strategy second, Setup secondSetup) {
        Duel duel = Duel.between(new TetrisGame(firstSetup), new TetrisGame(secondSetup));
        List<Runnable> turns = List.of(turnOf(first, duel.first()), turnOf(second, duel.second()));
        int begins = Math.floorMod(firstSetup.seed(), 2);
        while (!duel.isOver()) {
            turns.get(begins).run();
            turns.get(1 - begins).run();
            Referee.endTurn(duel.first());
            Referee.endTurn(duel.second());
            duel.settle();
        }
        return duel;
    }

    private static Strategy strategyOf(Weights weights, int nodes) {
        Bot bot = new Bot(weights, 1);
        return situation -> bot.plan(situation, nodes).first();
    }

    private static Runnable turnOf(Strategy strategy, TetrisGame game) {
        return () -> {
            if (!game.isOver()) {
                strategy.playBrick(game);
            }
        };
    }
}
