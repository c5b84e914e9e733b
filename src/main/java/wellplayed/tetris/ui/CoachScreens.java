package wellplayed.tetris.ui;

import java.util.function.Consumer;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.coach.CoachScreen;
import wellplayed.tetris.ui.coach.ReviewScreen;
import wellplayed.tetris.ui.screen.Desk;

/** The way between the coach's screens: the review, the habits, the puzzles and the drill. */
final class CoachScreens {
    private final Desk desk;
    private final Consumer<TetrisDisplay> onNewDisplay;

    CoachScreens(Desk desk, Consumer<TetrisDisplay> onNewDisplay) {
        this.desk = desk;
        this.onNewDisplay = onNewDisplay;
    }

    void review(Attempt game, Runnable back) {
        PuzzleRoom.Source same = (keeper, puzzle) -> game.game();
        ReviewScreen.open(
                desk,
                game,
                (puzzles, toReview) -> show(new PuzzleRoom(desk, puzzles, same, toReview).exercise()),
                back);
    }

    void habits(Runnable back) {
        PuzzleRoom.Source kept =
                (keeper, puzzle) -> keeper.archive().saved(puzzle.game()).play();
        Runnable again = () -> habits(back);
        CoachScreen.open(
                desk,
                puzzles -> show(new PuzzleRoom(desk, puzzles, kept, again).exercise()),
                () -> show(new FinesseDrill(desk.settings(), again).exercise()),
                back);
    }

    private void show(Exercise exercise) {
        onNewDisplay.accept(exercise.display());
        desk.stage().show(exercise.screen());
    }
}
