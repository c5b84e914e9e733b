package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.JButton;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** A button beside the well. It is painted with every frame, so it draws itself as cheaply as the cards around it. */
final class SideButton extends JButton {
    private static final double CORNER = 0.21;
    private static final double TEXT_SIZE = 0.33;
    private static final double RESTING_TINT = 0.5;
    private static final double PRESSED_TINT = 0.4;

    SideButton(String text, Runnable action) {
        super(text);
        addActionListener(event -> action.run());
        setFocusable(false);
        setBorderPainted(false);
        setContentAreaFilled(false);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Palette colors = Theme.colors();
        try (Pen pen = new Pen(graphics)) {
            Rectangle box = new Rectangle(pen.sizeOf(this));
            pen.fillRounded(face(colors), box, (int) (box.height * CORNER));
            pen.write(
                    getText(),
                    Pen.Ink.bold(isEnabled() ? colors.text() : colors.muted(), box.height * TEXT_SIZE),
                    box,
                    Pen.Align.CENTER);
        }
    }

    private Color face(Palette colors) {
        if (!isEnabled()) {
            return colors.surface();
        } else if (getModel().isArmed()) {
            return Palette.mix(colors.line(), colors.accent(), PRESSED_TINT);
        }
        return getModel().isRollover() ? colors.line() : Palette.mix(colors.surface(), colors.line(), RESTING_TINT);
    }
}
