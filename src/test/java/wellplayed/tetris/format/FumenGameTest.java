package wellplayed.tetris.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class FumenGameTest {
    private static List<FumenPage> pagesOf(TetrisGame game) throws SaveException {
        return Fumen.decode(Fumen.ofGame(SavedGame.of(game)));
    }

    @Test
    void aPositionIsItsWellAndAQuiz() throws SaveException {
        TetrisGame game = Games.play(Setup.of(Mode.ENDLESS, 1), "###....###", "TIOSZJL", "hold");
        List<FumenPage> pages = Fumen.decode(Fumen.ofPosition(game));
        assertThat(pages).containsExactly(new FumenPage(List.of("GGG....GGG"), Optional.empty(), "#Q=[T](I)OSZJL"));
        assertThat(pagesOf(game)).isEqualTo(pages);
    }

    @Test
    void aFinishedGamesPositionHasNoQuiz() {
        TetrisGame game = Games.finished(1, 0);
        assertThat(Fumen.decode(Fumen.ofPosition(game)))
                .containsExactly(new FumenPage(game.getWell().toRows(), Optional.empty(), ""));
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "SPRINT", "DIG"})
    void aGameHasAPageForEachBrick(Mode mode) throws SaveException {
        TetrisGame game = new TetrisGame(Setup.of(mode, 3));
        List<FumenPage> seen = new ArrayList<>();
        game.addListener(event -> {
            if (event instanceof GameEvent.Dropped drop) {
                FumenPage.Brick brick = new FumenPage.Brick(
                        drop.brick().getShape(), drop.brick().getCells());
                seen.add(new FumenPage(game.getWell().toRows(), Optional.of(brick), ""));
            }
        });
        Stacker.play(game, 80, 1);
        assertThat(game.getTally().lines()).isGreaterThan(5);
        assertThat(pagesOf(game)).hasSize(game.getTally().bricks()).isEqualTo(seen);
    }

    @Test
    void anEditBetweenBricksShowsWhateverLocksThem() throws SaveException {
        TetrisGame game = Games.classic("#.........", "OOO", "drop");
        game.initBoard();
        Games.play(game, "wait*600 soft*19");
        assertThat(pagesOf(game))
                .extracting(FumenPage::well)
                .containsExactly(List.of("G........."), List.of(), List.of("....OO....", "....OO...."));
    }

    @Test
    void aNarrowWellStandsBetweenWalls() throws SaveException {
        FumenPage page = pagesOf(Games.play(Setup.classic(1).withSize(6, 4), "-", "I", "drop"))
                .get(0);
        assertThat(page.well()).hasSize(6).containsOnly("GGG....GGG");
        assertThat(page.brick().orElseThrow().cells())
                .startsWith(new Cell(3, 0))
                .endsWith(new Cell(6, 0));
    }

    @Test
    void aWellThatNoFumenHoldsIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.ofPosition(new TetrisGame(20, 12)))
                .withMessage("The board is too wide: it has 12 columns, and a fumen holds 10");
        TetrisGame tall = Games.play(Setup.classic(1).withSize(30, 10), "#........./".repeat(24), "O", "drop");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pagesOf(tall))
                .withMessage("The board is too tall on page 1: it has 24 rows, and a fumen holds 23");
    }

    @Test
    void aGameWithAWrongResultIsRefused() {
        SavedGame real = SavedGame.of(Games.finished(1, 1));
        SavedGame forged = new SavedGame(real.setup(), "D", real.result(), Optional.empty());
        assertThatThrownBy(() -> Fumen.ofGame(forged))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("do not give its recorded result");
    }
}
