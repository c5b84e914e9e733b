package wellplayed.tools.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Future;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Placement;

/**
 * The yardstick for the coach's costs. It shares neither the coach's seeds nor its way of playing on: the real engine
 * runs each game, and the bot searches anew for every brick. A game is worth what it earned, plus the value of a last
 * search from its final position. Values are in the coach's rows.
 */
final class LongPlayOn {
    private static final int NODES = 1200;

    /** The coach's own seeds are never negative. */
    private static final long FIRST_SEED = -1_000_000;

    private final TetrisGame played;
    private final long position;
    private final Situation situation;
    private final int rowsDue;
    private final RuleSet rules;
    private final Objective objective;
    private final Bot bot;

    LongPlayOn(PlayedTurn from) {
        played = from.game();
        position = from.turn().position();
        situation = from.turn().situation();
        rowsDue = from.turn().rowsDue();
        rules = situation.rules();
        objective = situation.objective();
        bot = new Bot(objective.weights(), 1);
    }

    /** Returns the mean value of a placement when our bot plays on. */
    double value(Placement first, int futures) {
        return value(first, futures, seen -> bot.plan(seen, NODES).first());
    }

    double value(Placement first, int futures, Strategy player) {
        return LongStream.range(FIRST_SEED, FIRST_SEED + futures)
                .mapToDouble(seed -> playOn(first, seed - 1000L * position, player))
                .average()
                .orElseThrow();
    }

    /** Classic shows one preview, so its searches are cheap and its play-ons can be longer. */
    private int bricks() {
        return objective == Objective.CLASSIC ? 40 : 16;
    }

    private double playOn(Placement first, long seed, Strategy player) {
        List<Shape> queue = new ArrayList<>(situation.queue());
        queue.addAll(Future.of(situation, bricks() + 2, seed, false).bricks());
        TetrisGame game =
                situation.mode() == Mode.DIG || objective == Objective.VERSUS ? replayed(queue) : rebuilt(queue, seed);
        int[] points = {0};
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock) {
                points[0] += rules.scoring().points(lock.clear());
            }
        });
        BotController.place(
                game, first.nearestOf(Situation.of(game).placements()).orElseThrow());
        int late = situation.counters().waiting() - rowsDue;
        if (late > 0 && !game.isOver()) {
            int uncancelled = late - Math.max(0, game.getTally().attack() - rowsDue);
            game.makeMove(Edit.incoming(Math.max(0, uncancelled)));
        }
        for (int brick = 0; brick < bricks() && !game.isOver(); brick++) {
            player.playBrick(game);
        }
        Tally tally = game.getTally();
        int lost = objective == Objective.CLASSIC ? -100 : -40;
        double worth = game.isLost()
                ? lost
                : game.isOver()
                        ? 0
                        : Math.max(lost, bot.plan(Situation.of(game), NODES).value() / unit());
        return worth
                + switch (objective) {
                    case VERSUS, BLIND, LEAGUE -> tally.attack();
                    case SCORE -> points[0] / 200.0;
                    case CLASSIC -> points[0] / 100.0;
                    case DIG, SPRINT -> -tally.bricks() - 2.1 * tally.remaining();
                };
    }

    private double unit() {
        return switch (objective) {
            case VERSUS, BLIND, LEAGUE -> 1000;
            case SCORE -> 800;
            case CLASSIC -> 9400;
            case DIG, SPRINT -> 1400;
        };
    }

    /** Builds the position anew, with the garbage that was due. The rest of what was waiting comes a brick later. */
    private TetrisGame rebuilt(List<Shape> queue, long seed) {
        TetrisGame game = new TetrisGame(Setup.of(rules, situation.mode(), seed)
                .withWell(situation.well().toRows())
                .withQueue(queue));
        game.makeMove(Edit.hold(situation.hold()));
        game.makeMove(Edit.streak(situation.counters().streak()));
        if (rowsDue > 0) {
            game.makeMove(Edit.incoming(rowsDue));
        }
        return game;
    }

    /** A dig is replayed to keep its count of rows, and modern versus to keep its place in the bag. */
    private TetrisGame replayed(List<Shape> queue) {
        Replay replay = new Replay(played);
        replay.seekMove(position);
        for (int i = queue.size() - 1; i > 0; i--) {
            replay.game().makeMove(Edit.putNext(queue.get(i)));
        }
        return replay.game();
    }
}
