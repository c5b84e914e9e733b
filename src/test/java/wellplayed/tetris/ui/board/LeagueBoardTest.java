package wellplayed.tetris.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.theme.Pen;

/** What a board shows under league rules: its headroom, the spins of every shape, and the surge. */
class LeagueBoardTest {
    private static final Setup LEAGUE = Setup.of(RuleSet.LEAGUE, Mode.ULTRA, 1);

    private final Tiles tiles = new Tiles();
    private BoardView view = new BoardView(tiles, true);

    /** Returns a game whose stack is a tower at each wall. */
    private static TetrisGame towers(int height, String moves) {
        return Games.play(LEAGUE, "#........#/".repeat(height), "I", moves);
    }

    @ParameterizedTest
    @CsvSource({
        "640,400,1,true",
        "880,720,20,true",
        "880,720,24,true",
        "880,720,25,true",
        "1366,720,33,true",
        "440,720,40,true",
        "3840,2160,40,true",
        "300,400,1,false",
        "300,400,33,false"
    })
    void everyCellOfTheStackAndTheBrickIsPaintedWhole(int width, int height, int stack, boolean panels) {
        view = new BoardView(tiles, panels);
        TetrisGame game = towers(stack, "cw");
        BufferedImage picture = paint(game, width, height);
        Grid grid = view.painter().layOut(view.getSize(), game).grid();
        Well cells = game.getWell();
        cells.place(game.getFallingBrick().orElseThrow());
        assertThat(cells.height()).isEqualTo(Math.max(23, stack));
        for (int y = 0; y < cells.height(); y++) {
            for (int x = 0; x < cells.cols(); x++) {
                if (!cells.isFree(x, y)) {
                    assertTile(picture, grid.square(x, y), cells.colorAt(x, y));
                }
            }
        }
    }

    @Test
    void aLostGameShowsTheStackThatBlockedTheSpawn() {
        TetrisGame game = Games.play(LEAGUE, "....#...../".repeat(21), "OO", "drop");
        assertThat(game.isLost()).isTrue();
        BufferedImage picture = paint(game, 880, 720);
        assertTile(picture, view.painter().layOut(view.getSize(), game).grid().square(4, 22), Well.GARBAGE);
    }

    private BufferedImage paint(TetrisGame game, int width, int height) {
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        view.setSize(width, height);
        view.show(game);
        view.paintComponent(picture.getGraphics());
        return picture;
    }

    /** Compares a square of a picture with the same tile drawn alone, over the same background. */
    private void assertTile(BufferedImage picture, Rectangle square, int color) {
        assertThat(new Rectangle(picture.getWidth(), picture.getHeight()).contains(square))
                .as("%s is in view", square)
                .isTrue();
        int side = square.width;
        int[] shown = picture.getRGB(square.x, square.y, side, side, null, 0, side);
        BufferedImage alone = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        alone.setRGB(0, 0, side, side, shown, 0, side);
        tiles.draw(new Pen(alone.getGraphics()), color, new Rectangle(side, side));
        assertThat(shown).as("%s", square).isEqualTo(alone.getRGB(0, 0, side, side, null, 0, side));
    }

    @Test
    void onlyTheWellShrinksAndOnlyAboveRow24() {
        Dimension size = new Dimension(880, 720);
        Layout low = view.painter().layOut(size, towers(1, ""));
        assertThat(view.painter().layOut(size, towers(24, "cw"))).isEqualTo(low);
        Layout high = view.painter().layOut(size, towers(25, ""));
        assertThat(high.grid().cell()).isLessThan(low.grid().cell());
        assertThat(List.of(high.left(), high.right())).containsExactly(low.left(), low.right());
    }

    @Test
    void modernAndClassicBoardsHaveNeitherHeadroomNorAChainCard() {
        Dimension size = new Dimension(880, 720);
        for (Setup setup : List.of(Setup.classic(1), Setup.of(Mode.ULTRA, 1))) {
            TetrisGame game = Games.play(setup, "#........./".repeat(30), "I", "");
            assertThat(view.painter().layOut(size, game)).isEqualTo(Layout.of(size, 20, 10));
            assertThat(ChainCard.of(game)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "###......./####..####/###..#####, S, cw left soft*22 cw drop, S-spin double",
        "###......./####..###./###..####., S, cw left soft*22 cw drop, S-spin",
        "#........./####....../###...####/####.#####, T, cw soft*22 cw drop, T-spin double",
        ".#########, T, left*3 soft*22 cw drop, T-spin mini single"
    })
    void aSpinIsAnnouncedWithItsShape(String well, String queue, String moves, String headline) {
        TetrisGame game = Games.play(LEAGUE, well, queue, "");
        List<String> headlines = new ArrayList<>();
        game.addListener(event -> Announcement.of(event, game).ifPresent(words -> headlines.add(words.headline())));
        Games.play(game, moves);
        assertThat(headlines).containsExactly(headline);
    }

    @Test
    void theCardShowsTheChainAndTheSurgeThatItSends() {
        TetrisGame game = Games.play(LEAGUE, "#####.####/".repeat(20) + ".#########", "IIIIII", "cw drop ".repeat(4));
        assertThat(figures(game)).containsExactly("B2B ×3", "Surge 0");
        Games.play(game, "cw drop");
        assertThat(figures(game)).containsExactly("B2B ×4", "Surge 4");
        assertThat(ChainCard.of(game).orElseThrow().caption()).isEqualTo("League rules");
        int before = Games.play(game, "hold drop").getTally().attack();
        Games.play(game, "hold cw left*5 drop");
        assertThat(game.getTally().attack() - before).isEqualTo(4);
        assertThat(figures(game)).containsExactly("B2B ×0", "Surge 0");
    }

    private static List<String> figures(TetrisGame game) {
        return ChainCard.of(game).orElseThrow().stats().stream()
                .map(stat -> stat.name() + " " + stat.value())
                .toList();
    }

    @Test
    void theResultCountsSpinsAndNotTSpins() {
        assertThat(Stat.ofResult(new TetrisGame(LEAGUE))).extracting(Stat::name).contains("Spins");
        assertThat(Stat.ofResult(new TetrisGame(Setup.of(Mode.ULTRA, 1))))
                .extracting(Stat::name)
                .contains("T-spins");
    }
}
