package wellplayed.tetris.ui.navigation;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.Leaderboard;

/** The places that one feature can send the player to in another. With it, features need not import each other. */
public interface Routes {
    void watch(Attempt game);

    void review(Attempt game);

    void chart(SavedGame game);

    /** Opens a leaderboard, and marks the game with this id if it is on it. */
    void leaderboard(Leaderboard board, long gameId);

    /** Poses puzzles. They are positions of the given game, or else of games in the database. */
    void puzzles(List<Puzzle> puzzles, Optional<TetrisGame> game);

    void finesseDrill();
}
