package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wellplayed.testing.Games.cells;
import static wellplayed.testing.Games.classic;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.SquareBrick;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class ClassicRulesTest {
    @Test
    void downAlonePlaysAGameToItsEnd() {
        TetrisGame game = new TetrisGame();
        for (int move = 0; move < 1000; move++) {
            game.makeMove(TetrisGame.DOWN);
        }
        assertThat(game.isOver()).isTrue();
        assertThat(game.getFallingBrick()).isEmpty();
        game.newGame();
        assertThat(game.isOver()).isFalse();
        assertThat(game.getWell().height()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1,100", "2,300", "3,500", "4,1000"})
    void rowsScoreByTheTableTimesTheSpeed(int rows, int points) {
        String well = "#########./".repeat(rows);
        assertThat(classic(well, "I", "cw right*5 drop").getScore()).isEqualTo(points);
        assertThat(classic(well, "I", "faster*2 cw right*5 drop").getScore()).isEqualTo(3 * points);
    }

    @Test
    void whatLiesAboveAFullRowMovesDown() {
        TetrisGame game = classic("S........./#########./T########./##.######.", "I", "cw right*5 drop");
        assertThat(game.getWell()).hasToString("S........I/GG.GGGGGGI");
        assertThat(game.fetchPosition(18, 0)).isEqualTo(Shape.S.color());
        assertThat(game.fetchPosition(19, 2)).isEqualTo(-1);
    }

    @Test
    void aTurnThatDoesNotFitIsRefused() {
        assertThat(cells(classic("-", "I", "soft*5 cw left*9 cw ccw flip hold")))
                .isEqualTo("0,12 0,13 0,14 0,15");
    }

    @ParameterizedTest
    @CsvSource({"1,30", "2,24", "3,19", "4,15", "5,12", "6,9", "7,7", "8,5", "9,4", "10,3"})
    void gravityTakesItsStepsARow(int level, int steps) {
        TetrisGame game = Games.play(Setup.classic(1).withLevel(level), "-", "OO", "wait*" + (19 * steps - 1));
        assertThat(cells(game)).isEqualTo("4,0 5,0 4,1 5,1");
        assertThat(cells(Games.play(game, "wait*" + steps))).isEqualTo("4,18 5,18 4,19 5,19");
        assertThat(cells(Games.play(game, "wait"))).isEqualTo("4,17 5,17 4,18 5,18");
    }

    @Test
    void theSpeedStopsAtTen() {
        assertThat(classic("-", "", "faster*20").getTally().level()).isEqualTo(10);
    }

    @Test
    void endsWhenANewBrickHasNoRoomOrACellIsLeftAboveTheTop() {
        assertThat(classic("-", "O".repeat(11), "drop*9").isOver()).isFalse();
        assertThat(classic("-", "O".repeat(11), "drop*10").isOver()).isTrue();
        assertThat(classic("#........./".repeat(17), "I", "cw left*9 drop").isOver())
                .isTrue();
        assertThat(classic("#........./".repeat(16), "I", "cw left*9 drop").isOver())
                .isFalse();
    }

    @Test
    void upStaysInTheWellAndUnranksTheGame() {
        TetrisGame game = classic("-", "T", "soft");
        assertThat(game.getTally().isAssisted()).isFalse();
        game.makeMove(TetrisGame.UP);
        game.makeMove(TetrisGame.UP);
        assertThat(cells(game)).isEqualTo("3,18 4,18 5,18 4,19");
        assertThat(game.getTally().isAssisted()).isTrue();
    }

    @Test
    void theBriefsStepsAreLoggedLikeAnyMove() throws IOException {
        TetrisGame game = classic("####.#####", "TO", "");
        game.initBoard();
        game.spawnBrick();
        assertThat(game.getWell().height()).isZero();
        assertThat(game.getFallingBrick().orElseThrow()).isInstanceOf(SquareBrick.class);
        assertThat(game.validateMove()).isTrue();
        assertThat(Games.state(SavedGame.of(game).play())).isEqualTo(Games.state(game));
    }

    @Test
    void aLostGameGoesOnAfterInitBoardAndSpawnBrick() throws IOException {
        TetrisGame game = classic("-", "", "drop*99");
        List<GameEvent> events = new ArrayList<>();
        game.addListener(events::add);
        game.initBoard();
        assertThat(game.isOver()).isTrue();
        game.spawnBrick();
        assertThat(game.isOver()).isFalse();
        assertThat(events).doesNotContain(GameEvent.Signal.ENDED);
        assertThat(Games.play(game, "drop").getWell().height()).isPositive();
        assertThat(game.getTally().isAssisted()).isTrue();
        assertThat(Games.state(
                        SaveFile.parse(SaveFile.format(SavedGame.of(game))).play()))
                .isEqualTo(Games.state(game));
    }

    @Test
    void aGameThatReachedItsGoalStaysOver() {
        TetrisGame game = Stacker.play(new TetrisGame(Setup.of(Mode.SPRINT, 2)), 999, 0);
        long moves = game.getLog().size();
        game.initBoard();
        game.spawnBrick();
        assertThat(List.of(game.getTally().isGoalReached(), game.isOver())).containsOnly(true);
        assertThat(game.getLog().size()).isEqualTo(moves);
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void theBriefsMethodsDoTheWorkInEveryMode(Mode mode) {
        List<String> calls = new ArrayList<>();
        TetrisGame game = new TetrisGame(Setup.of(mode, 1)) {
            @Override
            public void initBoard() {
                calls.add("init");
                super.initBoard();
            }

            @Override
            public void spawnBrick() {
                calls.add("spawn");
                super.spawnBrick();
            }
        };
        assertThat(calls).containsExactly("init", "spawn");
        int holds = game.canHold() ? 1 : 0;
        Games.play(game, "hold drop drop");
        assertThat(calls).hasSize(4 + holds).containsOnlyOnce("init");
        assertThat(game.getLog().size())
                .as("the game's own calls are not logged")
                .isEqualTo(3);
        assertThat(game.getTally().isAssisted()).isFalse();
        calls.clear();
        game.newGame();
        assertThat(calls).containsExactly("init", "spawn");
    }

    @Test
    void aListenersCallOfInitBoardIsLoggedToo() throws IOException {
        TetrisGame game = classic("-", "", "");
        game.addListener(event -> {
            if (event == GameEvent.Signal.ENDED && game.getTally().bricks() < 20) {
                game.initBoard();
                game.spawnBrick();
            }
        });
        Games.play(game, "drop*99");
        assertThat(game.getTally().bricks()).isGreaterThanOrEqualTo(20);
        assertThat(Games.state(SavedGame.of(game).play())).isEqualTo(Games.state(game));
    }

    @ParameterizedTest
    @CsvSource({"4,4,'0,3 1,3 2,3 3,3'", "40,40,'18,39 19,39 20,39 21,39'"})
    void otherSizesCentreTheBrick(int rows, int cols, String expected) {
        TetrisGame game = new TetrisGame(Setup.classic(1).withSize(rows, cols).withQueue(List.of(Shape.I)));
        assertThat(cells(game)).isEqualTo(expected);
        assertThat(List.of(game.fetchRows(), game.fetchCols())).containsExactly(rows, cols);
    }

    @Test
    void refusesWhatIsNoSizeOrNoMove() {
        assertThatThrownBy(() -> new TetrisGame(3, 10)).hasMessageContaining("rows must be 4 to 40");
        assertThatThrownBy(() -> new TetrisGame(20, 41)).hasMessageContaining("columns must be 4 to 40");
        assertThatThrownBy(() -> new TetrisGame().makeMove(-1)).hasMessageContaining("not the code of a move");
    }

    @Test
    void bricksAreUniformAndIndependent() {
        TetrisGame game = new TetrisGame(Setup.classic(3));
        Map<String, Integer> pairs = new HashMap<>();
        for (int i = 0; i < 49_000; i++) {
            pairs.merge(game.getFallingBrick().orElseThrow().getName() + game.getNext(), 1, Integer::sum);
            game.spawnBrick();
        }
        assertThat(pairs.values()).hasSize(49).allMatch(count -> Math.abs(count - 1000) < 130);
    }
}
