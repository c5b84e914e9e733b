package wellplayed.tools.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Placement;

/** Finds random placements that playing on proves to be bad, and asks how the coach grades them. */
final class ProvenBad {
    private static final List<Mode> MODES = List.of(Mode.CLASSIC, Mode.ENDLESS, Mode.DIG, Mode.VERSUS, Mode.SPRINT);
    /** The grades' scale was set on the seeds below this one. */
    private static final long FIRST_SEED = 10_000;

    private static final int WANTED = 200;
    private static final int QUEUES = 20;
    private static final int LEAST_WORSE = 18;
    private static final int BRICKS = 30;

    /** The budget of the bot that plays on. */
    private static final int NODES = 1000;

    private final Mode mode;
    private final long seed;
    private final Strategy bot = Strategy.builtIn(NODES);
    private final TetrisGame start;

    private ProvenBad(long seed) {
        this.seed = seed;
        mode = MODES.get((int) (seed % MODES.size()));
        start = new TetrisGame(Setup.of(mode, seed));
        for (long bricks = 5 + seed / MODES.size() % 25; bricks > 0; bricks--) {
            bot.playBrick(start);
        }
    }

    static void run() {
        List<Verdict> found = new ArrayList<>();
        long tried = 0;
        for (; found.size() < WANTED; tried += 50) {
            found.addAll(LongStream.range(FIRST_SEED + tried, FIRST_SEED + tried + 50)
                    .parallel()
                    .mapToObj(seed -> new ProvenBad(seed).tryOne())
                    .flatMap(Optional::stream)
                    .toList());
        }
        List<Verdict> bad = found.subList(0, WANTED);
        for (Mode mode : MODES) {
            List<Double> losses = bad.stream()
                    .filter(verdict -> verdict.situation().mode() == mode)
                    .map(Verdict::loss)
                    .sorted()
                    .toList();
            Samples.say(
                    "%s: %d, of which the least losses are %s",
                    mode.id(), losses.size(), losses.stream().limit(10).toList());
        }
        Samples.say(
                "%d of %d proven bad, from %d tried, are mistakes or blunders",
                bad.stream().filter(verdict -> verdict.grade().isSerious()).count(), WANTED, tried);
    }

    private Optional<Verdict> tryOne() {
        Situation situation = Situation.of(start);
        Grader judge = new Grader();
        Placement own = judge.choice(situation).first();
        Placement random = CoachBench.anyOf(situation, new Random(new SplittableRandom(seed).nextLong()));
        int notWorse = 0;
        for (int queue = 0; queue < QUEUES && notWorse <= QUEUES - LEAST_WORSE; queue++) {
            notWorse += achieved(random, queue) < achieved(own, queue) ? 0 : 1;
        }
        return notWorse > QUEUES - LEAST_WORSE ? Optional.empty() : Optional.of(judge.judge(situation, random));
    }

    /** Keeps the bricks that were in view, deals others after them, and returns how far the mode's goal is met. */
    private long achieved(Placement first, int queue) {
        Replay replay = new Replay(start);
        replay.seekMove(Long.MAX_VALUE);
        TetrisGame game = replay.game();
        List<Shape> seen = game.getNext();
        game.makeMove(Edit.dealAnew(queue));
        for (int i = seen.size() - 1; i >= 0; i--) {
            game.makeMove(Edit.putNext(seen.get(i)));
        }
        BotController.place(game, first);
        for (int brick = 0; brick < BRICKS && !game.isOver(); brick++) {
            bot.playBrick(game);
        }
        Tally tally = game.getTally();
        if (game.isOver() && !tally.isGoalReached()) {
            return Long.MIN_VALUE;
        }
        return mode.isRace() ? -tally.remaining() : mode.hasRival() ? tally.attack() : tally.score();
    }
}
