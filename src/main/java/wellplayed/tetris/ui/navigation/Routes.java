package wellplayed.tetris.ui.navigation;

import java.util.List;
import java.util.Optional;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.training.Lesson;

/** Opens one feature's screens from another feature, so that features need not import each other. */
public interface Routes {
    void watch(Attempt game);

    /** Plays back one side of an imported round, with the other side beside it. */
    void watch(Attempt game, Pairing pairing);

    /** Opens an imported replay: the rounds of a match, or the playback of a solo game. */
    void open(StoredReplay replay);

    void review(Attempt game);

    /** Opens a review whose title calls the game by this name. */
    void review(Attempt game, String name);

    /** Opens the review of a whole match, once its games have been read from the database. */
    void reviewMatch(Tasks.Work<List<MatchGame>> games);

    void chart(SavedGame game);

    /** Opens a leaderboard, and highlights the game with this id if it is listed. */
    void leaderboard(Leaderboard board, long gameId);

    /** Opens puzzles. They are positions of the given game or, if that is empty, of games in the database. */
    void puzzles(List<Puzzle> puzzles, Optional<TetrisGame> game);

    /** Starts a game with the bricks of a solo game, which is replayed beside it. */
    void race(Attempt ghost);

    /** Opens the keys and the handling of player 1 or 2 of a match on one screen. */
    void editPlayer(int number);

    void finesseDrill();

    void lesson(Lesson lesson);
}
