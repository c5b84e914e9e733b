package wellplayed.tetris.ui.practice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.PerfectClears;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.text.Text;

/** Finds a perfect clear in a practice game, and shows each placement until the player deviates from it. */
final class PerfectClearGuide {
    private final Session session;
    private final Suggestion suggestion;
    private final Deque<Placement> steps = new ArrayDeque<>();
    private Future<?> search = CompletableFuture.completedFuture(true);

    PerfectClearGuide(Session session, GamePainter painter) {
        this.session = session;
        suggestion = new Suggestion(painter);
        session.addListener(this::follow);
    }

    /** Plays the suggested placement if its brick is still available, and otherwise starts a search. */
    void advance() {
        session.goOn();
        TetrisGame game = session.game();
        if (!search.isDone() || game.isOver() || !Bitboard.canHold(game.getWell())) {
            return;
        }
        Situation situation = Situation.of(game);
        if (!steps.isEmpty() && situation.shapes().contains(steps.element().shape())) {
            play(game, steps.element());
            return;
        }
        suggestion.show(List.of(), Text.get("pc.searching"));
        search = session.positionTasks().compute(() -> PerfectClears.find(situation), this::begin, reason -> {
            suggestion.show(List.of(), Text.get("failure.late", reason));
        });
    }

    private void begin(List<Placement> line) {
        steps.clear();
        steps.addAll(line);
        showStep(Text.get("pc.none"));
    }

    private void play(TetrisGame game, Placement step) {
        try {
            BotController.place(game, step);
        } catch (IllegalArgumentException e) {
            suggestion.show(step.cells(), Text.get("pc.past"));
        }
    }

    private void follow(GameEvent event) {
        if (event instanceof GameEvent.Locked lock
                && !steps.isEmpty()
                && steps.remove().cells().equals(lock.brick().getCells())) {
            showStep("");
        } else if (Session.changesPosition(event)) {
            steps.clear();
            suggestion.clear();
        }
    }

    private void showStep(String otherwise) {
        if (steps.isEmpty()) {
            suggestion.show(List.of(), otherwise);
        } else {
            String keys = Finesse.describe(Situation.of(session.game()), steps.element());
            suggestion.show(steps.element().cells(), Text.get("pc.step", steps.size(), keys));
        }
    }
}
