package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Randomizer;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

class EditTest {
    private final TetrisGame game = new TetrisGame(Setup.of(RuleSet.MODERN, Mode.PRACTICE, 1));

    @ParameterizedTest
    @CsvSource({"9,39,0,40", "10,0,0,0", "0,40,0,0", "0,0,7,1", "4,19,3,0", "63,63,1,0"})
    void aCellIsPaintedOnlyInsideTheWellAndNotUnderTheBrick(int x, int y, int color, int height) {
        game.makeMove(Edit.paint(new Cell(x, y), color));
        assertThat(game.getWell().height()).isEqualTo(height);
        assertThat(height == 0 || game.getWell().colorAt(x, y) == color).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"-1,0", "0,-1", "64,0", "0,64"})
    void aCellThatNoWellHasIsRefused(int x, int y) {
        assertThatThrownBy(() -> Edit.paint(new Cell(x, y), 0)).hasMessageContaining("No well has");
    }

    @Test
    void aColourThatThereIsNotIsRefused() {
        game.makeMove(Edit.paint(new Cell(63, 63), Well.GARBAGE));
        assertThatThrownBy(() -> game.makeMove(Edit.paint(new Cell(0, 0), Well.GARBAGE + 1)))
                .hasMessageContaining("not the code");
    }

    @Test
    void eachNumberDealsAnotherQueue() {
        Set<List<Shape>> queues = new HashSet<>();
        for (int number : List.of(0, 1, 2, 1)) {
            game.makeMove(Edit.dealAnew(number));
            queues.add(game.getNext());
        }
        assertThat(queues)
                .hasSize(3)
                .contains(
                        Randomizer.BAGS.deal(SeededRandom.forBricks(1 + 1 + 2)).subList(0, 5)); // Saves depend on it.
    }

    @Test
    void withoutGravityABrickStaysAndThatIsNoChangeOfPosition() {
        String start = Games.cells(game);
        assertThat(game.hasGravity()).isTrue();
        game.makeMove(Edit.gravity(false));
        assertThat(Games.cells(Games.play(game, "wait*200"))).isEqualTo(start);
        assertThat(game.hasGravity()).isFalse();
        assertThat(Stream.of(TetrisGame.UP, TetrisGame.EMPTY_WELL, Edit.dealAnew(1), Edit.gravity(true))
                        .map(Edit::changesPosition))
                .containsExactly(false, true, true, false);
    }

    @ParameterizedTest
    @CsvSource({"24,24", "25,0"})
    void practiceTakesAwayAStackMoreThanFourRowsAboveTheTop(int rows, int left) {
        assertThat(Games.play(game.getSetup(), "#........./".repeat(rows), "O", "")
                        .getWell()
                        .height())
                .isEqualTo(left);
    }

    @Test
    void aMirrorTurnsTheBricksThatAreYetToBeDealtToo() {
        TetrisGame mirrored = new TetrisGame(game.getSetup());
        mirrored.makeMove(Edit.MIRROR);
        for (int brick = 0; brick < 20; brick++) {
            assertThat(mirrored.getNext())
                    .isEqualTo(game.getNext().stream().map(Shape::mirrored).toList());
            List.of(game, mirrored).forEach(TetrisGame::spawnBrick);
        }
    }

    @Test
    void aMirrorThatPutsTheStackWhereBricksAppearEndsAGameThatCanEnd() {
        TetrisGame classic = Games.classic("......#.../".repeat(20), "T", "");
        classic.makeMove(Edit.MIRROR);
        assertThat(classic.isOver()).isTrue();
    }
}
