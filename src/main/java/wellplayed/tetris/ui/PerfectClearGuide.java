package wellplayed.tetris.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.bot.Pilot;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.PerfectClears;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.search.Board;
import wellplayed.tetris.search.Placement;
import wellplayed.theme.Background;
import wellplayed.theme.Text;

/** Looks for a perfect clear in a practice game, and then leads through it, for as long as the player follows. */
final class PerfectClearGuide {
    private final TetrisDisplay display;
    private final Deque<Placement> steps = new ArrayDeque<>();
    private Optional<String> expectedWell = Optional.empty();
    private boolean searching;

    PerfectClearGuide(TetrisDisplay display) {
        this.display = display;
        display.observe(this::follow);
    }

    /** Searches, or, if a step is shown and can still be played, plays it. */
    void advance() {
        TetrisGame game = display.getGame();
        if (searching || game.isOver() || !Board.canHold(game.getWell())) {
            return;
        }
        Situation situation = Situation.of(game);
        if (!steps.isEmpty()
                && expectedWell.equals(Optional.of(game.getWell().toString()))
                && situation.shapes().contains(steps.element().shape())) {
            play(game, steps.element());
            return;
        }
        searching = true;
        show(List.of(), Text.get("pc.searching"));
        Background.compute(() -> PerfectClears.find(situation), line -> {
            searching = false;
            if (display.getGame() == game
                    && game.getTally().bricks() == situation.standing().locked()) {
                steps.clear();
                steps.addAll(line);
                showStep(Text.get("pc.none"));
            }
        });
    }

    private void play(TetrisGame game, Placement step) {
        try {
            Pilot.place(game, step);
        } catch (IllegalArgumentException e) {
            show(step.cells(), Text.get("pc.past"));
        }
    }

    private void follow(GameEvent event) {
        if (event instanceof GameEvent.Locked lock
                && !steps.isEmpty()
                && steps.remove().cells().equals(lock.brick().getCells())) {
            showStep("");
        } else if (expectedWell.isPresent()
                && (event instanceof GameEvent.Locked || event == GameEvent.Signal.STARTED)) {
            steps.clear();
            show(List.of(), "");
            expectedWell = Optional.empty();
        }
    }

    private void showStep(String otherwise) {
        if (steps.isEmpty()) {
            show(List.of(), otherwise);
        } else {
            show(
                    steps.element().cells(),
                    Text.get(
                            "pc.step",
                            steps.size(),
                            Finesse.describe(Situation.of(display.getGame()), steps.element())));
        }
    }

    private void show(List<Cell> target, String note) {
        expectedWell = Optional.of(display.getGame().getWell().toString());
        display.scene().setTarget(target);
        display.scene().setNote(note);
        display.repaint();
    }
}
