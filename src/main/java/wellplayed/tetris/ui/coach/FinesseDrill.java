package wellplayed.tetris.ui.coach;

import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import wellplayed.settings.Settings;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;

/** Shows a target in an empty well. After a miss or an extra key, it shows the right keys and repeats it. */
public final class FinesseDrill extends ExerciseScreen {
    private Placement target = new Placement(Shape.O, Facing.NORTH, 0, 0, Spin.NONE);
    private int inARow;

    public FinesseDrill(Navigator navigator, Settings settings, BoardView view) {
        super("finesse.drill", navigator, settings, view);
        addButton("exercise.skip", Control.NEW_GAME, () -> next("finesse.task"));
        next("finesse.task");
    }

    private void next(String textKey) {
        Random random = ThreadLocalRandom.current();
        List<Placement> all = new MoveGenerator(RuleSet.MODERN, Setup.ROWS, true)
                .list(emptyWell(), Shape.ALL.get(random.nextInt(Shape.ALL.size())));
        target = all.get(random.nextInt(all.size()));
        present(Text.get(textKey));
    }

    private void present(String task) {
        Setup setup = Setup.of(RuleSet.MODERN, Mode.PRACTICE, Setup.randomSeed());
        present(new TetrisGame(setup.withQueue(List.of(target.shape()))), target.cells(), task);
        count.setText(Text.get("finesse.inARow", inARow));
    }

    @Override
    void judge(Placement placement, long pressed) {
        int extra = Finesse.extraKeys(RuleSet.MODERN, emptyWell(), target, pressed);
        boolean onTarget = placement.covers(target);
        if (onTarget && extra == 0) {
            inARow++;
            next("finesse.right");
        } else {
            inARow = 0;
            String keys = Finesse.describe(RuleSet.MODERN, emptyWell(), target);
            present(onTarget ? Text.get("finesse.extra", extra, keys) : Text.get("finesse.missed", keys));
        }
    }

    private static Well emptyWell() {
        return new Well(Setup.ROWS, Setup.COLS);
    }
}
