package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.testing.SlipPlayer;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Placement;

/** The review of a whole game. */
class ReviewTest {
    /** Returns all that a verdict says. */
    private static List<Object> content(Verdict verdict) {
        return List.of(verdict.better(), verdict.loss(), verdict.cost(), verdict.risk(), verdict.sentence());
    }

    private static List<List<Object>> content(Review review) {
        return review.verdicts().stream().map(ReviewTest::content).toList();
    }

    @Test
    void theSameGameGetsTheSameReviewOnAnyNumberOfThreadsAndCanBeCancelled() {
        TetrisGame game = SlipPlayer.play(Setup.of(Mode.VERSUS, 2), 50, 12);
        Review review = Reviews.of(game);
        assertThat(review.errors()).isNotEmpty();
        assertThat(content(Review.of(game, 1, done -> true).orElseThrow())).isEqualTo(content(review));
        assertThat(Review.of(game, 2, done -> done < 3)).isEmpty();
    }

    /** The games go on past the bricks that the first turn could see, so its line must stop where its view does. */
    @Property(seed = "7", tries = 12)
    void bricksBeyondThePreviewsNeverChangeAGrade(@ForAll long seed) {
        Random random = new Random(seed);
        Mode mode = Mode.values()[random.nextInt(Mode.values().length)];
        List<Shape> inView = random.ints(1 + mode.rules().get(0).previews(), 0, 7)
                .mapToObj(Shape.ALL::get)
                .toList();
        String moves = Stream.generate(() -> "cw*%d left*%d right*%d drop "
                        .formatted(random.nextInt(4), random.nextInt(6), random.nextInt(9)))
                .limit(8)
                .collect(Collectors.joining());
        Set<Object> verdicts = new HashSet<>();
        for (Shape unseen : List.of(Shape.I, Shape.T, Shape.S)) {
            List<Shape> all = Stream.concat(inView.stream(), Collections.nCopies(9, unseen).stream())
                    .toList();
            verdicts.add(content(
                    Reviews.first(Games.play(new TetrisGame(Setup.of(mode, seed).withQueue(all)), moves))));
        }
        assertThat(verdicts).hasSize(1);
    }

    @Test
    void aPracticeGameThatOverflowsIsReviewed() {
        for (RuleSet rules : RuleSet.ALL) {
            Review review = Reviews.of(Games.play(new TetrisGame(Setup.of(rules, Mode.PRACTICE, 1)), "drop*16"));
            assertThat(review.verdicts())
                    .hasSize(16)
                    .anyMatch(verdict -> verdict.grade().isSerious());
        }
    }

    @Test
    void aBeginnersOnlyLineClearIsNoMistake() {
        TetrisGame game = Games.classic("#########./".repeat(4), "LI", "");
        Situation start = Situation.of(game);
        Placement clear = start.placements().stream()
                .filter(place -> Outcome.of(start, place).lines() > 0)
                .findFirst()
                .orElseThrow();
        BotController.place(game, clear);
        assertThat(Reviews.first(game).grade().isSerious()).isTrue();
        assertThat(Reviews.of(Games.play(game, "drop*20")).verdicts().get(0).grade())
                .isEqualTo(Grade.INACCURACY);
    }

    @Test
    void theBlowThatWinsAGameIsNoError() {
        TetrisGame game = Games.play(Setup.of(Mode.VERSUS, 1), "#########./".repeat(5), "IOOOOO", "cw right*5 drop");
        Verdict verdict = Reviews.first(game);
        Verdict faulted = new Verdict(
                verdict.turn(),
                verdict.better(),
                2,
                0,
                new Cost(5, 1, Cost.Unit.ATTACK),
                verdict.risk(),
                Optional.of(Reason.of(Fault.SMALL_CLEAR, 1, "small")),
                Optional.empty(),
                false);
        assertThat(new Hindsight(game).soften(faulted).grade()).isEqualTo(Grade.MISTAKE);
        game.makeMove(Rivalry.RIVAL_OUT);
        Verdict softened = new Hindsight(game).soften(faulted);
        assertThat(softened.grade()).isEqualTo(Grade.GOOD);
        assertThat(softened.reason()).isEmpty();
        assertThat(softened.sentence()).contains("won the round");
    }

    @Test
    void aCarelessClassicGameHasALowAccuracy() {
        assertThat(Reviews.of(SlipPlayer.play(Setup.classic(3), 70, 90)).accuracy())
                .isLessThan(80);
        assertThat(Reviews.of(SlipPlayer.play(Setup.classic(3), 0, 55)).accuracy())
                .isGreaterThan(95);
    }

    @Test
    void errorsInALostGameMakeNoPuzzles() {
        Review review = Reviews.of(Games.classic("-", "SZSZSZSZSZSZ", "drop*20"));
        assertThat(review.puzzles())
                .hasSizeBetween(1, 3)
                .allMatch(verdict -> verdict.grade().isSerious());
        assertThat(review.errorsThatMattered())
                .noneMatch(verdict -> verdict.risk().wasLostAlready());
        assertThat(review.isLongEnoughForAccuracy()).isFalse();
    }
}
