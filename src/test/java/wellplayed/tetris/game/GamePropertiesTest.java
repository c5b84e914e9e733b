package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

class GamePropertiesTest {
    /** Small wells fill and clear often under random moves. */
    private static TetrisGame randomGame(Random random) {
        return new TetrisGame(Setup.of(random.nextBoolean() ? Mode.CLASSIC : Mode.ENDLESS, random.nextLong())
                .withSize(6 + random.nextInt(30), 4 + random.nextInt(7))
                .withLevel(1 + random.nextInt(10)));
    }

    @Property(seed = "1", tries = 200)
    void noMoveOverlapsOrLeavesTheWellAndCellsAreConserved(@ForAll long seed) {
        Random random = new Random(seed);
        TetrisGame game = randomGame(random);
        for (int move = 0; move < 300 && !game.isOver(); move++) {
            Well well = Games.play(game, Games.randomMoves(random, 1)).getWell();
            for (Cell cell : game.getFallingBrick().map(TetrisBrick::getCells).orElse(List.of())) {
                assertThat(cell.x()).isBetween(0, well.cols() - 1);
                assertThat(cell.y()).isNotNegative();
                assertThat(well.colorAt(cell.x(), cell.y())).isEqualTo(Well.EMPTY);
            }
            int filled = well.toString().replaceAll("[./]", "").length();
            assertThat(filled)
                    .isEqualTo(4 * game.getTally().bricks()
                            - well.cols() * game.getTally().lines());
        }
    }

    @Property(seed = "2", tries = 200)
    void savingAndLoadingChangesNothingThatFollows(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        TetrisGame game = Games.play(randomGame(random), Games.randomMoves(random, random.nextInt(120)));
        TetrisGame loaded = SaveFile.parse(SaveFile.format(SavedGame.of(game))).play();
        String rest = Games.randomMoves(random, 80);
        assertThat(Games.state(Games.play(loaded, rest))).isEqualTo(Games.state(Games.play(game, rest)));
        assertThat(SavedGame.of(loaded)).isEqualTo(SavedGame.of(game));
    }
}
