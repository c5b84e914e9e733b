package wellplayed.tetris.coach;

import java.util.List;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.search.Pace;
import wellplayed.tetris.search.Placement;

/**
 * One brick of a game, as it was played.
 *
 * @param number the brick's number in the game, from 1
 * @param position how many moves had been made when it spawned
 * @param situation what the player saw then
 * @param line the brick's placement, and then the player's next placements, as far as their bricks were in view
 * @param pace the gravity, and how fast the player had pressed keys so far
 * @param rowsDue how many of the waiting rows of garbage would rise if the brick cleared nothing. In an imported game,
 *     garbage takes a while to arrive, so this may be fewer than were waiting
 */
public record Turn(
        int number,
        long position,
        Situation situation,
        List<Placement> line,
        Pace pace,
        int rowsDue,
        Effort effort,
        Totals after) {
    /** Replays a game, and returns a turn for each brick that locks. */
    public static List<Turn> allOf(TetrisGame played) {
        return TurnRecorder.turnsOf(played);
    }

    public Placement placement() {
        return line.get(0);
    }

    /** Returns this turn with another placement, as when it is tried again in a puzzle. */
    public Turn retried(Placement placement) {
        return new Turn(number, position, situation, List.of(placement), pace, rowsDue, effort, after);
    }

    /** Returns this turn with what only the rest of the game can tell. */
    Turn withSequel(List<Placement> other, int due) {
        return new Turn(number, position, situation, other, pace, due, effort, after);
    }

    /** Returns what players of these rules call the brick that was placed. */
    public String pieceName() {
        return situation.rules().nameOf(placement().shape());
    }

    /**
     * The time and the keys that a brick took. Times are in steps of 1/60 s.
     *
     * @param level the level at which it was played
     * @param steps the time from its spawn to its lock
     * @param thinking the time from its spawn to the first key
     * @param holding the time from pressing hold to the next key
     * @param softDropping the time from the first soft drop to the lock
     * @param extraKeys how many of the shifts and rotations were not needed
     */
    public record Effort(int level, int steps, int thinking, int holding, int softDropping, int extraKeys) {}

    /**
     * The game's figures once the brick had locked, and any garbage had risen.
     *
     * @param received the rows of a rival's garbage that have risen
     * @param waiting the rows that are still to rise
     */
    public record Totals(long steps, int lines, int attack, int received, int waiting, int height) {}
}
