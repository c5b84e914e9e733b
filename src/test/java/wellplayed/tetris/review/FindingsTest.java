package wellplayed.tetris.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict.Risk;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.review.Moment.Kind;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class FindingsTest {
    @Test
    void aMomentTellsOfTheChainThatItsBoardsCannotShow() {
        String tetris = "cw right*5 drop ";
        TetrisGame game =
                Games.play(Setup.of(Mode.VERSUS, 1), "#########./".repeat(9), "IIO", tetris + tetris + "drop");
        assertThat(Turn.allOf(game).stream()
                        .map(turn -> Moment.of(new Grader().judge(turn)).streak()))
                .containsExactly(
                        Optional.empty(),
                        Optional.of("The next Tetris or spin would count as B2B."),
                        Optional.of("A B2B chain of 2 clears was running. The last 2 pieces had all cleared lines."));
    }

    /** Forty tidy bricks, of a game that is not over. */
    private static final TetrisGame TIDY = Stacker.play(new TetrisGame(Setup.classic(1)), 40, 0);

    /** Ten squares on top of each other. The stack is last low, at 8 rows, when the fifth falls. */
    private static final TetrisGame TOWER = Games.classic("", "O".repeat(12), "drop*12");

    private static List<Integer> numbersOf(Findings findings, Kind kind) {
        return findings.moments().stream()
                .filter(moment -> moment.kind() == kind)
                .map(Moment::number)
                .toList();
    }

    @Test
    void ofManyErrorsTheFourCostliestAreShownAndThenTheBestPlay() {
        GivenGrades grades = new GivenGrades(TIDY);
        for (int number = 1; number <= 36; number += 5) {
            grades.error(number, number, Fault.HOLE);
        }
        Findings findings = grades.findings();
        assertThat(findings.moments())
                .hasSize(5)
                .last()
                .extracting(Moment::kind)
                .isEqualTo(Kind.BEST_PLAY);
        assertThat(numbersOf(findings, Kind.ERROR)).containsExactly(36, 31, 26, 21);
        assertThat(findings.momentOf(6).cost()).contains("Cost: 600 ± 30 points.");
    }

    @Test
    void theAdviceHasAnExampleAmongTheMoments() {
        GivenGrades grades = new GivenGrades(TIDY)
                .error(1, 9, Fault.DEEP_GAP)
                .error(6, 8, Fault.NO_PLACE)
                .error(11, 7, Fault.HIGH_STACK)
                .error(16, 6, Fault.COVERED_WELL)
                .error(21, 2, Fault.HOLE)
                .error(26, 3, Fault.HOLE);
        assertThat(grades.findings().advice().tip()).isEqualTo(Fault.HOLE.tip());
        assertThat(numbersOf(grades.findings(), Kind.ERROR)).containsExactly(1, 6, 11, 26);
    }

    @Test
    void errorsCloseTogetherAreOneMoment() {
        Findings findings = new GivenGrades(TIDY)
                .error(10, 3, Fault.HOLE)
                .error(11, 5, Fault.HOLE)
                .error(30, 2, Fault.HOLE)
                .findings();
        assertThat(numbersOf(findings, Kind.ERROR)).containsExactly(11, 30);
    }

    @Test
    void aLostGameOpensOnThePlacementThatLostIt() {
        Findings findings = new GivenGrades(TOWER)
                .error(1, 8, Fault.HOLE)
                .error(6, 3, Fault.HIGH_STACK, new Risk(0, 0.6))
                .error(10, 9, Fault.TOP_OUT, new Risk(0.9, 1))
                .findings();
        assertThat(findings.moments().get(0).heading())
                .isEqualTo("Piece 6, Square (O): Blunder, and the turning point");
        assertThat(numbersOf(findings, Kind.ERROR))
                .as("piece 10 was played when all was lost")
                .containsExactly(1);
    }

    @Test
    void anErrorFromWhichTheStackStayedLowIsNoTurningPoint() {
        assertThat(new GivenGrades(TOWER).error(1, 8, Fault.HOLE).findings().turningPoint())
                .isEmpty();
    }

    @Test
    void theBestPlayIsTheGreatestClearThatWasNoError() {
        TetrisGame game = Games.classic("########../".repeat(3) + "#########.", "IOO", "cw right*6 drop");
        assertThat(game.getTally().lines()).isEqualTo(1);
        assertThat(new GivenGrades(game).findings().moments())
                .extracting(Moment::sentence)
                .containsExactly("This completes a line, and the coach finds no fault with it.");
        assertThat(numbersOf(new GivenGrades(game).error(1, 3, Fault.HOLE).findings(), Kind.BEST_PLAY))
                .isEmpty();

        TetrisGame tetris = Games.classic("#########./".repeat(5) + "#########.", "IIO", "cw right*6 drop ".repeat(2));
        assertThat(new GivenGrades(tetris).findings().moments())
                .extracting(Moment::heading, Moment::sentence)
                .containsExactly(tuple("Piece 1, Long (I): Best play", "The best clear of the game: Tetris."));
    }

    @Test
    void aHabitOutweighsOneAccident() {
        Findings findings = new GivenGrades(TIDY)
                .error(2, 20, Fault.COVERED_WELL)
                .error(10, 2, Fault.HOLE)
                .error(20, 2, Fault.HOLE)
                .error(30, 2, Fault.HOLE)
                .findings();
        assertThat(findings.advice())
                .extracting(Advice::tip, Advice::evidence)
                .containsExactly(
                        Fault.HOLE.tip(), Fault.HOLE.title() + ": 3 errors, which cost 600 ± 50 points in all.");
    }

    @Test
    void aPlayerWhoToppedOutIsAdvisedOnSurvivalBeforePoints() {
        Findings findings = new GivenGrades(TOWER)
                .error(1, 4, Fault.MISSED_TETRIS)
                .error(7, 1, Fault.HIGH_STACK)
                .findings();
        assertThat(findings.advice().tip()).isEqualTo(Fault.HIGH_STACK.tip());
    }

    @Test
    void onlyAGameThatWasNotLostIsToldToCarryOn() {
        assertThat(new GivenGrades(TIDY).findings().advice().tip()).startsWith("Keep playing this way");
        assertThat(new GivenGrades(TOWER).findings().advice().tip()).startsWith("Keep your stack lower");
    }

    @Test
    void accuracyIsShownOnlyOverEnoughPieces() {
        assertThat(new GivenGrades(TIDY).findings().grades()).contains(new Figure("Accuracy", "100.0"));
        assertThat(new GivenGrades(TOWER).findings().grades())
                .extracting(Figure::name)
                .containsExactly("Best", "Good", "Inaccuracy", "Mistake", "Blunder");
    }

    @Test
    void cancellingStopsTheGradingAtOnce() {
        AtomicInteger graded = new AtomicInteger();
        assertThat(Findings.of(Overview.of(TIDY), 1, done -> graded.incrementAndGet() < 2))
                .isEmpty();
        assertThat(graded).hasValue(2);
    }
}
