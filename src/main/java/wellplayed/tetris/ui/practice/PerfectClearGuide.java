package wellplayed.tetris.ui.practice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.PerfectClears;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.text.Text;

/**
 * Finds a perfect clear in a practice game, and shows each placement until the player deviates from it. Setups are often
 * drawn with rows that have already cleared, so a solution begins by taking the full rows off the board.
 */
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
        Situation cleared = situation.withoutFullRows();
        search = session.positionTasks()
                .compute(() -> PerfectClears.find(cleared), line -> begin(cleared.well(), line), reason -> {
                    suggestion.show(List.of(), Text.get("failure.late", reason));
                });
    }

    private void begin(Well start, List<Placement> line) {
        TetrisGame game = session.game();
        if (!line.isEmpty() && game.getWell().height() != start.height()) {
            replaceWell(game, start);
        }
        steps.clear();
        steps.addAll(line);
        showStep(Text.get("pc.none"));
    }

    /** Paints another well. The falling brick goes back to the top first, because no cell can be painted over it. */
    private static void replaceWell(TetrisGame game, Well well) {
        game.initBoard();
        game.makeMove(Edit.putNext(game.getFallingBrick().orElseThrow().getShape()));
        game.spawnBrick();
        for (int y = 0; y < well.height(); y++) {
            for (int x = 0; x < well.cols(); x++) {
                if (!well.isFree(x, y)) {
                    game.makeMove(Edit.paint(new Cell(x, y), well.colorAt(x, y)));
                }
            }
        }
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
