package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Feature;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.KeyFinder.KeyPress;
import wellplayed.tetris.search.Placement;

class ReviewTest {
    private static final String WELL = "#########./#########./#########./#########.";
    private static final String SLOT = "##......../#...######/##.#######";

    private static Review review(TetrisGame game) {
        return Review.of(game, 2, done -> true).orElseThrow();
    }

    private static BrickReview first(Mode mode, String well, String queue, String moves) {
        return review(Games.play(Setup.of(mode, 1), well, queue, moves)).notes().get(0);
    }

    @Test
    void coveringTheWellIsNamedAndTheBetterPlacementIsNoError() {
        BrickReview note = first(Mode.ENDLESS, WELL, "OISZLJ", "right*4 drop");
        assertThat(note.grade().isSerious()).isTrue();
        assertThat(note.verdict().sentence()).isEqualTo("This covers the well in column 10 that your I piece needed.");
        assertThat(new Grader()
                        .judge(note.turn().situation(), note.verdict().better().get(0))
                        .grade())
                .isEqualTo(Grade.BEST);
    }

    @Test
    void aTSpinCountsOnlyWhereTheModeRewardsIt() {
        String skipped = "right*3 drop";
        assertThat(first(Mode.ENDLESS, SLOT, "TOOSZL", skipped).grade().isError())
                .isTrue();
        Grader judge = new Grader();
        Situation sprint = Situation.of(Games.play(Setup.of(Mode.SPRINT, 1), SLOT, "TOOSZL", ""));
        assertThat(sprint.placements())
                .allSatisfy(place ->
                        assertThat(judge.judge(sprint, place).sentence()).doesNotContain("T-spin"));
        assertThat(Objective.SPRINT.weights().get(Feature.ATTACK)
                        | Objective.SPRINT.weights().get(Feature.SPIN_DOUBLE))
                .isZero();
    }

    @Test
    void theSameGameGetsTheSameReviewOnAnyNumberOfThreadsAndCanBeCancelled() {
        TetrisGame game = Stacker.play(new TetrisGame(Setup.of(Mode.DIG, 2)), 15, 3);
        assertThat(ReviewReport.fields(Review.of(game, 1, done -> true).orElseThrow()))
                .isEqualTo(ReviewReport.fields(review(game)));
        assertThat(Review.of(game, 2, done -> done < 3)).isEmpty();
    }

    @Property(seed = "7", tries = 15)
    void bricksBeyondThePreviewsNeverChangeAGrade(@ForAll long seed) {
        Random random = new Random(seed);
        Mode mode = Mode.values()[random.nextInt(Mode.values().length)];
        int seen = 3 + mode.rules().get(0).previews();
        List<Shape> queue = random.ints(seen, 0, 7).mapToObj(Shape.ALL::get).toList();
        String moves = Stream.generate(() -> "cw*%d left*%d right*%d drop "
                        .formatted(random.nextInt(4), random.nextInt(6), random.nextInt(9)))
                .limit(3)
                .collect(Collectors.joining());
        Set<Object> reviews = new HashSet<>();
        for (Shape unseen : List.of(Shape.I, Shape.T, Shape.S)) {
            List<Shape> all = Stream.concat(queue.stream(), Collections.nCopies(9, unseen).stream())
                    .toList();
            reviews.add(ReviewReport.fields(
                    review(Games.play(new TetrisGame(Setup.of(mode, seed).withQueue(all)), moves))));
        }
        assertThat(reviews).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "-, O, left*4 drop, 3",
        "-, O, left drop, 0",
        "-, O, left soft right soft left drop, 2",
        "-, O, soft*18 left*4 drop, 3",
        "-, T, cw*3 drop, 2",
        "-, S, cw cw drop, 2",
        "##......../........../.........., O, left*2 soft*19 left*2 drop, 3",
        "##......../#...######/##.#######, T, cw left*2 soft*19 cw drop, 0"
    })
    void extraKeysAreShiftsAndTurnsBeyondTheFewest(String well, String queue, String moves, int extra) {
        assertThat(first(Mode.ENDLESS, well, queue, moves).extraKeys()).isEqualTo(extra);
    }

    @Test
    void classicAdviceNeedsAtMostOneMoveUnderAnOverhang() {
        String well = "....##...#/...##...##/....#...#./.####..##./###...##..";
        assertThat(first(Mode.CLASSIC, well, "SI", "left*3 drop").verdict().keys())
                .doesNotContainPattern("Soft drop.*,.*,.*,");
    }

    @Test
    void aPracticeGameThatOverflowsIsReviewed() {
        for (RuleSet rules : RuleSet.ALL) {
            Review review = review(Games.play(new TetrisGame(Setup.of(rules, Mode.PRACTICE, 1)), "drop*16"));
            assertThat(review.notes()).hasSize(16);
            assertThat(ReviewPage.of(review)).contains("Blunder");
        }
    }

    @Test
    void aHeldKeyCountsOnce() {
        TetrisGame game = Games.classic("-", "O", "");
        new KeyPress(TetrisGame.LEFT, 3).pressOn(game);
        assertThat(review(Games.play(game, "drop")).extraKeys()).isZero();
    }

    @Test
    void aBrickIsJudgedInTheWellAsItWasEdited() {
        TetrisGame game = Games.play(PracticePosition.fresh(RuleSet.MODERN).start(), "left");
        game.makeMove(Edit.paint(new Cell(0, 0), Well.GARBAGE));
        game.makeMove(Edit.putNext(Shape.O));
        game.spawnBrick();
        Turn turn = review(Games.play(game, "drop")).notes().get(0).turn();
        assertThat(turn.situation().well()).hasToString("G.........");
        assertThat(turn.situation().queue()).startsWith(Shape.O);
    }

    @Test
    void aPictureOfALineKeepsTheRowsThatItClears() {
        Situation situation = Situation.of(Games.classic("######....", "IO", ""));
        List<Placement> line = List.of(
                new Placement(Shape.I, Facing.NORTH, 7, 0, Spin.NONE),
                new Placement(Shape.O, Facing.NORTH, 0, 0, Spin.NONE));
        assertThat(Diagram.of(new Verdict(situation, line, line, 0, 0))
                        .get(2)
                        .bricks()
                        .get(1)
                        .cells())
                .containsExactly(new Cell(0, 1), new Cell(1, 1), new Cell(0, 2), new Cell(1, 2));
    }

    @ParameterizedTest
    @CsvSource({"OOT, '', 2", "TOO, '', 2", "TOO, hold, 2", "OTO, hold, 0", "SSSSSS, '', 0"})
    void findsAPerfectClearWithTheBricksInView(String queue, String moves, int bricks) {
        TetrisGame game = Games.play(Setup.of(Mode.ENDLESS, 1), "######..../######....", queue + "SSSSSS", moves);
        List<Placement> line = PerfectClears.find(Situation.of(game));
        line.forEach(step -> BotController.place(game, step));
        assertThat(line).hasSize(bricks);
        assertThat(game.getWell().height()).isEqualTo(bricks == 0 ? 2 : 0);
    }
}
