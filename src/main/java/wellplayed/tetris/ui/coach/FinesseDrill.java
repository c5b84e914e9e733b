package wellplayed.tetris.ui.coach;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import wellplayed.settings.Settings;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.exercise.ExerciseScreen;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;

/** Shows a target on an empty board. After a miss or an extra key, it shows the right keys and repeats the target. */
public final class FinesseDrill extends ExerciseScreen {
    private static final RuleSet RULES = RuleSet.MODERN;

    /** The current target, followed by one for each preview, so that the queue shows what really comes next. */
    private final Deque<Placement> targets = new ArrayDeque<>();

    private long fewestKeys;
    private int streak;
    private int bestStreak;

    public FinesseDrill(Navigator navigator, Settings settings, BoardView view) {
        super(Text.get("finesse.drill"), navigator, settings, view);
        addButton("practice.retry", Control.RESTART, () -> repeat(Text.get("finesse.task")));
        addButton("puzzle.show", Control.HINT, () -> repeat(Text.get("finesse.answer", bestKeys())));
        addButton("exercise.skip", Control.NEW_GAME, () -> next("finesse.task"));
        next("finesse.task");
    }

    Placement target() {
        return targets.element();
    }

    private void next(String textKey) {
        targets.poll();
        while (targets.size() <= RULES.previews()) {
            targets.add(randomTarget());
        }
        fewestKeys = Finesse.fewestKeys(RULES, emptyWell(), target()).orElseThrow();
        present(Text.get(textKey));
    }

    /** Starts the same target again, which ends the streak. */
    private void repeat(String message) {
        streak = 0;
        present(message);
    }

    private void present(String task) {
        Setup setup = Setup.of(RULES, Mode.PRACTICE, Setup.randomSeed());
        List<Shape> queue = targets.stream().map(Placement::shape).toList();
        present(new TetrisGame(setup.withQueue(queue)), target().cells(), task);
        count.setText(Text.get("finesse.inARow", bestStreak));
    }

    @Override
    protected void onLock(Placement placement, Clear clear, long keys) {
        stopThen(() -> judge(placement, keys));
    }

    private void judge(Placement placement, long pressed) {
        if (!placement.covers(target())) {
            repeat(Text.get("finesse.missed", bestKeys()));
        } else if (pressed > fewestKeys) {
            repeat(Text.get("finesse.extra", pressed - fewestKeys, bestKeys()));
        } else {
            streak++;
            bestStreak = Math.max(bestStreak, streak);
            next("finesse.right");
            celebrate();
        }
    }

    @Override
    protected List<Stat> stats(TetrisGame game) {
        return List.of(
                new Stat(Text.get("finesse.streak"), Text.number(streak)),
                new Stat(Text.get("finesse.used"), Text.number(game.getTally().steeringKeys())),
                new Stat(Text.get("finesse.fewest"), Text.number(fewestKeys)));
    }

    private String bestKeys() {
        return Finesse.describe(RULES, emptyWell(), target());
    }

    private static Placement randomTarget() {
        Random random = ThreadLocalRandom.current();
        Shape shape = Shape.ALL.get(random.nextInt(Shape.ALL.size()));
        List<Placement> all = new MoveGenerator(RULES, Setup.ROWS, true).list(emptyWell(), shape);
        return all.get(random.nextInt(all.size()));
    }

    private static Well emptyWell() {
        return new Well(Setup.ROWS, Setup.COLS);
    }
}
