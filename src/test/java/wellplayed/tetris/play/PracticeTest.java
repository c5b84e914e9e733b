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
    private UndoHistory practice;
    private TetrisGame game;

    private void start(RuleSet rules, long seed) {
        practice = new UndoHistory();
        game = new PracticePosition(Setup.of(rules, Mode.PRACTICE, seed), Optional.empty()).start();
    }

    @Property(seed = "8", tries = 60)
    void undoAndTheSameMovesEqualsNeverHavingUndone(@ForAll long seed) {
        Random random = new Random(seed);
        start(random.nextBoolean() ? RuleSet.MODERN : RuleSet.CLASSIC, seed);
        List<String> bricks = Stream.generate(
                        () -> Games.randomMoves(random, 6).replaceAll("drop|soft\\S*", "") + " drop")
                .limit(25)
                .toList();
        bricks.forEach(moves -> Games.play(game, moves));
        SavedGame straight = SavedGame.of(game);
        int undone = 1 + random.nextInt(25);
        IntStream.range(0, undone).forEach(brick -> game = practice.undo(game));
        assertThat(game.getTally().bricks()).isEqualTo(25 - undone);
        int redone = random.nextInt(undone + 1);
        IntStream.range(0, redone).forEach(brick -> game = practice.redo(game));
        bricks.subList(25 - undone + redone, 25).forEach(moves -> Games.play(game, moves));
        assertThat(SavedGame.of(game)).isEqualTo(straight);
    }

    @Test
    void editsSaveReplayAndUndo() throws IOException {
        start(RuleSet.MODERN, 1);
        List.of(Edit.paint(new Cell(0, 0), Shape.S.color()), Edit.paint(new Cell(1, 0), Well.GARBAGE))
                .forEach(game::makeMove);
        UndoHistory.settingBricks(Notation.parseQueue("LZI"), Optional.of(Shape.J))
                .forEach(game::makeMove);
        Games.play(game, "wait*600");
        List.of(Edit.MIRROR).forEach(game::makeMove);
        TetrisGame loaded = SaveFile.parse(SaveFile.format(SavedGame.of(game))).play();
        assertThat(Games.state(loaded))
                .contains("[\"........GZ\"]", "\"type\":\"J\",\"cells\":[[3,19]", "\"next\":\"SI", "\"hold\":\"L\"");
        game = practice.undo(game);
        assertThat(game.getWell()).hasToString("SG........");
    }

    @Test
    void retryGoesBackToThePositionAsItWasSetUp() {
        start(RuleSet.MODERN, 1);
        List.of(Edit.paint(new Cell(0, 0), Well.GARBAGE)).forEach(game::makeMove);
        String position = Games.state(game);
        List<Shape> next = game.getNext();
        Games.play(game, "drop hold drop");
        game = practice.retry(game);
        assertThat(Games.state(game)).isEqualTo(position);
        game = practice.retryWithNewQueue(game, 5);
        assertThat(game.getWell()).hasToString("G.........");
        assertThat(game.getNext()).isNotEqualTo(next);
    }

    @Test
    void aNewBrickEndsTheRedo() {
        start(RuleSet.CLASSIC, 1);
        Games.play(game, "drop drop");
        game = practice.undo(game);
        game = practice.undo(game);
        Games.play(game, "left drop");
        game = practice.redo(game);
        assertThat(game.getTally().bricks()).isEqualTo(1);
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
