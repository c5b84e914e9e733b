package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JPanel;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.widget.Widgets;

/** The program's name, built from the cells of pieces. */
final class Wordmark extends JPanel {
    /** Each letter is written with the letter of the piece whose colour it has. */
    private static final List<String> ROWS = List.of(
            "Z...Z.LLL.O...S.....III.J....T..Z.Z.LLL.OO.",
            "Z...Z.L...O...S.....I.I.J...T.T.Z.Z.L...O.O",
            "Z.Z.Z.LL..O...S.....III.J...TTT.ZZZ.LL..O.O",
            "Z.Z.Z.L...O...S.....I...J...T.T..Z..L...O.O",
            "ZZZZZ.LLL.OOO.SSS...I...JJJ.T.T..Z..LLL.OO.");

    private static final int CELL = 8;

    private final Tiles cells;

    Wordmark(Tiles cells) {
        this.cells = cells;
        setOpaque(false);
        setPreferredSize(UIScale.scale(new Dimension(CELL * ROWS.get(0).length(), CELL * ROWS.size())));
        Widgets.named(this, Text.get("window.title"));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            int cell = (int) pen.pixels(CELL);
            for (int row = 0; row < ROWS.size(); row++) {
                for (int column = 0; column < ROWS.get(row).length(); column++) {
                    Rectangle place = new Rectangle(column * cell, row * cell, cell, cell);
                    Shape.ofLetter(ROWS.get(row).charAt(column))
                            .ifPresent(shape -> cells.draw(pen, shape.color(), place));
                }
            }
        }
    }
}
