package wellplayed.tetris.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

class PracticeTest {
    private static Practice practice(RuleSet rules, long seed) {
        return new Practice(new Drill(Setup.of(rules, Mode.PRACTICE, seed), Optional.empty()).start());
    }

    @Property(seed = "8", tries = 60)
    void undoAndTheSameMovesEqualsNeverHavingUndone(@ForAll long seed) {
        Random random = new Random(seed);
        Practice practice = practice(random.nextBoolean() ? RuleSet.MODERN : RuleSet.CLASSIC, seed);
        List<String> bricks = Stream.generate(
                        () -> Games.randomMoves(random, 6).replaceAll("drop|soft\\S*", "") + " drop")
                .limit(25)
                .toList();
        bricks.forEach(moves -> Games.play(practice.game(), moves));
        SavedGame straight = SavedGame.of(practice.game());
        int undone = 1 + random.nextInt(25);
        IntStream.range(0, undone).forEach(brick -> practice.undo());
        assertThat(practice.game().getTally().bricks()).isEqualTo(25 - undone);
        int redone = random.nextInt(undone + 1);
        IntStream.range(0, redone).forEach(brick -> practice.redo());
        bricks.subList(25 - undone + redone, 25).forEach(moves -> Games.play(practice.game(), moves));
        assertThat(SavedGame.of(practice.game())).isEqualTo(straight);
    }

    @Test
    void editsSaveReplayAndUndo() throws IOException {
        Practice practice = practice(RuleSet.MODERN, 1);
        practice.edit(Edit.paint(new Cell(0, 0), Shape.S.color()), Edit.paint(new Cell(1, 0), Well.GARBAGE));
        practice.setBricks(Notation.parseQueue("LZI"), Optional.of(Shape.J));
        Games.play(practice.game(), "wait*600");
        practice.edit(Edit.MIRROR);
        TetrisGame loaded =
                SaveFile.parse(SaveFile.format(SavedGame.of(practice.game()))).play();
        assertThat(Games.state(loaded))
                .contains("[\"........GZ\"]", "\"type\":\"J\",\"cells\":[[3,19]", "\"next\":\"SI", "\"hold\":\"L\"");
        practice.undo();
        assertThat(practice.game().getWell()).hasToString("SG........");
    }

    @Test
    void retryGoesBackToThePositionAsItWasSetUp() {
        Practice practice = practice(RuleSet.MODERN, 1);
        practice.edit(Edit.paint(new Cell(0, 0), Well.GARBAGE));
        String position = Games.state(practice.game());
        List<Shape> next = practice.game().getNext();
        Games.play(practice.game(), "drop hold drop");
        practice.retry();
        assertThat(Games.state(practice.game())).isEqualTo(position);
        practice.retryWithNewQueue(5);
        assertThat(practice.game().getWell()).hasToString("G.........");
        assertThat(practice.game().getNext()).isNotEqualTo(next);
    }

    @Test
    void aNewBrickEndsTheRedo() {
        Practice practice = practice(RuleSet.CLASSIC, 1);
        Games.play(practice.game(), "drop drop");
        practice.undo();
        practice.undo();
        Games.play(practice.game(), "left drop");
        practice.redo();
        assertThat(practice.game().getTally().bricks()).isEqualTo(1);
    }

    @Test
    void practiceNeverEndsAndIsNeverRanked() {
        for (RuleSet rules : RuleSet.ALL) {
            Attempt attempt = Attempt.ranked(Setup.of(rules, Mode.PRACTICE, 1));
            assertThat(Games.play(attempt.game(), "drop*500").getTally().bricks())
                    .isEqualTo(500);
            assertThat(attempt.isRanked() || attempt.game().isOver()).isFalse();
        }
        Attempt edited = Attempt.ranked(Setup.classic(1));
        edited.game().makeMove(Edit.gravity(false));
        assertThat(edited.isRanked()).isFalse();
    }
}
