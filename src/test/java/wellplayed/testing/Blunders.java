package wellplayed.testing;

import java.util.Optional;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.coach.Reason;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.game.TetrisGame;

/** An error so gross that no tuning of the grades would excuse it, and made-up errors that need no grading. */
public final class Blunders {
    /** Eight rows that are ready for two Tetrises. */
    public static final String READY = "#########./".repeat(7) + "#########.";

    private static final Verdict GRADED =
            new Grader().judge(Turn.allOf(cappedWell()).get(0));

    private Blunders() {}

    /** Returns a game whose only brick has covered the well, with an I next. */
    public static TetrisGame cappedWell() {
        return Games.classic(READY, "OIOO", "right*4 drop");
    }

    /** Returns an error with the picture of {@link #cappedWell}, whose brick has this position and number. */
    public static Verdict madeUp(int position, Fault fault, double loss) {
        return madeUp(position, fault, loss, 0);
    }

    /** {@code riskAtBest} is how often the game would be lost even after the coach's choice. */
    public static Verdict madeUp(int position, Fault fault, double loss, double riskAtBest) {
        Turn turn = GRADED.turn();
        return new Verdict(
                new Turn(
                        position, position, turn.situation(), turn.line(), turn.pace(), 0, turn.effort(), turn.after()),
                GRADED.better(),
                loss,
                0,
                GRADED.cost(),
                new Verdict.Risk(riskAtBest, 1),
                Optional.of(new Reason(fault, GRADED.reason().orElseThrow().claim(), 1, Optional.empty())),
                Optional.empty(),
                false);
    }
}
