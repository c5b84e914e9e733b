package wellplayed.tetris.ui.coach;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.tetris.ui.play.PlayScreen;
import wellplayed.text.Text;

/** Outlines the best placement when the player asks for a hint, until the position changes. */
public final class Hints implements PlayScreen.Extension {
    private static final Setting<Boolean> USED = Setting.flag("hintsUsed", false);

    private final Session session;
    private final Settings settings;
    private final Suggestion suggestion;
    private boolean isWarm;
    private @Nullable Grader grader;
    private Future<?> search = CompletableFuture.completedFuture(true);

    public Hints(Tasks tasks, Session session, Settings settings, GamePainter painter) {
        this.session = session;
        this.settings = settings;
        suggestion = new Suggestion(painter);
        session.addListener(event -> {
            if (Session.changesPosition(event)) {
                suggestion.clear();
            }
            if (event == Session.State.RUNNING && !isWarm && expectsHints(session.game())) {
                isWarm = true;
                tasks.compute(Hints::warmUp, unused -> {});
            }
        });
    }

    /** A modern game has a countdown in which to warm up. In classic, only a player who has used hints pays for that. */
    private boolean expectsHints(TetrisGame game) {
        return settings.get(USED) || game.getSetup().rules().has(RuleSet.Property.MODERN);
    }

    /** Runs a throwaway search, so that the JVM has compiled the search code before the first real hint. */
    public static Placement warmUp() {
        Situation any = Situation.of(new TetrisGame(Setup.of(Mode.ENDLESS, 0)));
        return new Grader().hint(any, any.placements().get(0));
    }

    @Override
    public boolean handle(Control control) {
        if (control == Control.HINT && search.isDone() && session.state() == Session.State.RUNNING) {
            hint(session.game());
        }
        return control == Control.HINT;
    }

    /** Searches for a hint. The request is logged as a move, which makes the game unranked. */
    private void hint(TetrisGame game) {
        if (game.getSetup().mode().hasRival() || !Bitboard.canHold(game.getWell())) {
            suggestion.show(List.of(), Text.get("hint.none"));
            return;
        }
        game.makeMove(TetrisGame.HINT);
        settings.set(USED, true);
        Situation situation = Situation.of(game);
        Placement falling = BotController.placeOf(game);
        Grader coach = grader == null ? new Grader() : grader;
        grader = coach;
        search = session.positionTasks().compute(() -> coach.hint(situation, falling), best -> show(best, falling));
    }

    private void show(Placement best, Placement falling) {
        String how =
                best.shape() != falling.shape() ? "hint.hold" : best.spin() != Spin.NONE ? "hint.spin" : "hint.here";
        suggestion.show(
                best.cells(), Text.get(how, session.game().getSetup().rules().nameOf(best.shape())));
    }
}
