package wellplayed.tetris.ui.help;

import java.awt.Color;
import java.awt.Rectangle;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/**
 * A position of a real game. The engine plays the moves, so a scene shows only what can happen.
 *
 * @param well the rows that the game starts with, and {@code queue} its first pieces, both in {@link Notation}
 * @param moves a {@link MoveScript}
 */
record Scene(RuleSet rules, String well, String queue, String moves) {
    private static final double GHOST_TINT = 0.25;

    /** Creates a scene under modern rules. */
    Scene(String well, String queue, String moves) {
        this(RuleSet.MODERN, well, queue, moves);
    }

    /** Returns the scene that follows this one after more moves. */
    Scene then(String more) {
        return new Scene(rules, well, queue, moves + " " + more);
    }

    TetrisGame play() {
        TetrisGame game = new TetrisGame(Setup.of(rules, Mode.ENDLESS, 1)
                .withWell(Notation.parseWell(well))
                .withQueue(Notation.parseQueue(queue)));
        MoveScript.parse(moves).playOn(game);
        return game;
    }

    /** Paints the rows of the board from {@code lowest} up, as many as the grid has. Full rows get a mark. */
    void paint(Pen pen, Grid grid, int lowest, Tiles tiles) {
        TetrisGame game = play();
        Well board = game.getWell().copy();
        int rows = grid.box().height / grid.cell();
        Rectangle box = grid.box();
        pen.fill(Theme.colors().line(), box.x - 1, box.y - 1, box.width + 2, box.height + 2);
        pen.fill(Theme.colors().inset(), box.x, box.y, box.width, box.height);
        game.getFallingBrick()
                .filter(piece -> !game.isOver() && piece.getCells().stream().anyMatch(cell -> cell.y() < lowest + rows))
                .ifPresent(piece -> {
                    int fall = board.dropDistance(piece) + lowest;
                    piece.getCells().stream()
                            .filter(cell -> cell.y() >= fall)
                            .forEach(cell -> paintGhost(
                                    pen, grid.square(cell.x(), cell.y() - fall), tiles.color(piece.getColorNumber())));
                    board.place(piece);
                });
        for (int y = 0; y < rows; y++) {
            int filled = 0;
            for (int x = 0; x < board.cols(); x++) {
                if (!board.isFree(x, lowest + y)) {
                    tiles.draw(pen, board.colorAt(x, lowest + y), grid.square(x, y));
                    filled++;
                }
            }
            if (filled == board.cols()) {
                int mark = (int) pen.pixels(2);
                pen.fill(Theme.colors().good(), box.x - 2 * mark, grid.row(y).y, mark, grid.cell());
                pen.fill(Theme.colors().good(), box.x + box.width + mark, grid.row(y).y, mark, grid.cell());
            }
        }
    }

    private static void paintGhost(Pen pen, Rectangle square, Color color) {
        pen.fill(
                Palette.mix(Theme.colors().inset(), color, GHOST_TINT),
                square.x,
                square.y,
                square.width,
                square.height);
        pen.frame(color, square, (int) Math.max(1, pen.pixels(1)));
    }
}
