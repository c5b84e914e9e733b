package wellplayed.tetris.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.play.KeyController.Countdown;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** Paints the same position with and without its effects, at moments all through their lives, and compares the pixels. */
class EffectsTest {
    private static final Dimension SIZE = new Dimension(800, 700);
    private static final String STACK = "TT......../SSZ..LLJJ./" + "#########./".repeat(4) + "########.#";

    private final Tiles tiles = new Tiles();
    private long millis;
    private final GamePainter painter = new GamePainter(tiles, true, () -> {}, () -> millis * 1_000_000);

    private static BufferedImage paint(GamePainter painter, TetrisGame game) {
        BufferedImage picture = new BufferedImage(SIZE.width, SIZE.height, BufferedImage.TYPE_INT_RGB);
        try (Pen pen = new Pen(picture.getGraphics())) {
            Layout layout = painter.drawBackground(pen, SIZE, game);
            painter.drawWell(pen, layout, game);
            painter.drawFallingBrick(pen, layout, game);
            painter.drawPanels(pen, layout, game);
            painter.drawEffects(pen, layout);
        }
        return picture;
    }

    private static int[] pixels(BufferedImage picture, Rectangle box) {
        return picture.getRGB(box.x, box.y, box.width, box.height, null, 0, box.width);
    }

    private static double brightness(BufferedImage picture, Rectangle box) {
        return IntStream.of(pixels(picture, box))
                .map(rgb -> Math.max(rgb >> 16 & 255, Math.max(rgb >> 8 & 255, rgb & 255)))
                .average()
                .orElseThrow();
    }

    private static Set<Cell> liveCells(TetrisGame game) {
        TetrisBrick brick = game.getFallingBrick().orElseThrow();
        Set<Cell> cells = new HashSet<>(brick.getCells());
        brick.move(0, -game.getWell().dropDistance(brick));
        cells.addAll(brick.getCells());
        for (int i = 0; i < 10 * game.getWell().height(); i++) {
            if (!game.getWell().isFree(i % 10, i / 10)) {
                cells.add(new Cell(i % 10, i / 10));
            }
        }
        return cells;
    }

    private static Arguments moment(String name, Consumer<TetrisGame> moves, GameEvent... cues) {
        return Arguments.of(Named.of(name, moves), List.of(cues));
    }

    static Stream<Arguments> moments() {
        return Stream.of(
                moment("a hard drop", game -> Games.play(game, "drop")),
                moment("a Tetris", game -> Games.play(game, "cw right*9 drop")),
                moment("rising garbage", game -> {
                    game.makeMove(Rivalry.attack(4));
                    Games.play(game, "drop");
                }),
                moment("a level-up", game -> {}, GameEvent.Signal.LEVEL_RAISED),
                moment("a countdown", game -> Games.play(game, "cw soft*4"), new Countdown(3), new Countdown(0)),
                moment("a solved puzzle", game -> {}, Cue.SOLVED),
                moment("a personal best", game -> {}, Cue.NEW_BEST));
    }

    @ParameterizedTest
    @MethodSource("moments")
    void anEffectShowsAndEndsButNeverChangesHowACellReads(Consumer<TetrisGame> moves, List<GameEvent> cues) {
        TetrisGame game = Games.play(Setup.of(Mode.VERSUS, 1), STACK, "IT", "");
        game.addListener(event -> painter.show(event, game));
        moves.accept(game);
        cues.forEach(cue -> painter.show(cue, game));
        BufferedImage plain = paint(new GamePainter(tiles, true, () -> {}), game);
        Grid grid = painter.layOut(SIZE, game).grid();
        Set<Cell> live = liveCells(game);
        double filled = brightness(plain, grid.square(0, 0));
        List<Boolean> showing = new ArrayList<>();
        for (millis = 0; millis <= 1600; millis += millis < 500 ? 50 : 275) {
            BufferedImage picture = paint(painter, game);
            for (Cell cell : live) {
                Rectangle square = grid.square(cell.x(), cell.y());
                assertThat(Arrays.equals(pixels(picture, square), pixels(plain, square)))
                        .as("%s at %d ms", cell, millis)
                        .isTrue();
            }
            for (int i = 0; i < 200; i++) {
                if (!live.contains(new Cell(i % 10, i / 10))) {
                    assertThat(brightness(picture, grid.square(i % 10, i / 10)))
                            .as("empty cell %d at %d ms", i, millis)
                            .isLessThan(filled * 0.8);
                }
            }
            showing.add(!Arrays.equals(pixels(picture, new Rectangle(SIZE)), pixels(plain, new Rectangle(SIZE))));
        }
        assertThat(showing.get(2)).as("it shows after 0.1 s").isTrue();
        assertThat(showing).as("it has gone after 1.6 s").endsWith(false);
    }

    @Test
    void dangerGlowsBehindTheCellsAndSoundsOnce() {
        TetrisGame game = Games.play(Setup.of(Mode.ENDLESS, 1), "###......./".repeat(16), "OOO", "");
        List<GameEvent> heard = new ArrayList<>();
        painter.setSounds((event, any) -> heard.add(event));
        game.addListener(event -> painter.show(event, game));
        Grid grid = painter.layOut(SIZE, game).grid();
        BufferedImage calm = paint(painter, game);
        Games.play(game, "left*4 drop right*4 drop");
        millis = 2000;
        BufferedImage danger = paint(painter, game);
        assertThat(heard).containsOnlyOnce(Cue.DANGER);
        assertThat(brightness(danger, grid.square(9, 19))).isGreaterThan(brightness(calm, grid.square(9, 19)) + 10);
        assertThat(pixels(danger, grid.square(2, 15))).isEqualTo(pixels(calm, grid.square(2, 15)));
    }

    @Test
    void aToppedOutStackStaysInsideItsFrame() {
        TetrisGame game = Games.play(Setup.of(Mode.ENDLESS, 1), "-", "", "drop*40");
        assertThat(game.getWell().height()).isGreaterThan(20);
        Rectangle well = painter.layOut(SIZE, game).grid().box();
        Rectangle above = new Rectangle(well.x, 0, well.width, well.y - 4);
        assertThat(pixels(paint(painter, game), above))
                .containsOnly(Theme.colors().background().getRGB());
    }

    @Test
    void bothBoardsOfAMatchHaveTheSameSizeAndHideTogether() {
        for (int width : List.of(640, 1365, 1600)) {
            BoardView own = new BoardView(tiles, true);
            RivalView rival = new RivalView(own.painter());
            JPanel screen = new JPanel(new BorderLayout());
            screen.add(own);
            screen.add(rival, BorderLayout.EAST);
            rival.showMatch(Match.against("master", Setup.of(Mode.VERSUS, 1)));
            screen.setSize(width, 700);
            screen.doLayout();
            rival.doLayout();
            BoardView other = (BoardView) rival.getComponent(0);
            assertThat(other.getSize()).isEqualTo(own.getSize());
            own.painter().setHidden(true);
            assertThat(other.painter().isHidden()).isTrue();
        }
    }

    @Test
    void theKeyCardSaysThatAHintUnranks() {
        KeyCard card = new KeyCard(KeyMap.DEFAULT, false);
        assertThat(card.linesFor(Setup.of(Mode.SPRINT, 1)))
                .contains(new Stat("Hint (unranks)", "H"), new Stat("Hold", "C"));
        assertThat(card.linesFor(Setup.classic(1)))
                .extracting(Stat::name)
                .contains("Faster")
                .doesNotContain("Hold");
    }
}
