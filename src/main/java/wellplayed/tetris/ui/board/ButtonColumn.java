package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** The buttons beside the well. They never take the focus, so the keys keep working after a click. */
public final class ButtonColumn {
    /** The brief's game has a row for each button. A modern game needs that room for its longer queue. */
    private static final List<List<Control>> WITH_SPEED =
            List.of(List.of(Control.PAUSE), List.of(Control.FASTER), List.of(Control.HARD_DROP));

    private static final List<List<Control>> WITHOUT_SPEED = List.of(List.of(Control.HARD_DROP, Control.PAUSE));

    private final Map<Control, JButton> buttons = new LinkedHashMap<>();

    public ButtonColumn(JComponent display, Consumer<Control> onClick) {
        for (Control control : List.of(Control.HARD_DROP, Control.FASTER, Control.PAUSE)) {
            JButton button = new SideButton(Text.of("control", control), () -> onClick.accept(control));
            buttons.put(control, button);
            display.add(button);
        }
    }

    /** Positions the buttons, converting the {@link Layout}'s device pixels to Swing's coordinates. */
    public void place(JComponent display, GamePainter painter, TetrisGame game) {
        double scale = Pen.scaleOf(display);
        Layout layout = painter.layOut(Pen.sizeOnScreen(display), game);
        AffineTransform unscale = AffineTransform.getScaleInstance(1 / scale, 1 / scale);
        boolean hasSpeed = game.getSetup().rules().has(Property.CHOSEN_SPEED);
        List<List<Control>> rows = hasSpeed ? WITH_SPEED : WITHOUT_SPEED;
        buttons.forEach((control, button) -> {
            button.setVisible(hasSpeed || control != Control.FASTER);
            for (int row = 0; row < rows.size(); row++) {
                int place = rows.get(row).indexOf(control);
                if (place >= 0) {
                    Rectangle2D bounds = layout.button(row, place, rows.get(row).size());
                    button.setBounds(unscale.createTransformedShape(bounds).getBounds());
                }
            }
        });
        update(game);
    }

    /** Disables the buttons that would do nothing. */
    public void update(TetrisGame game) {
        boolean topSpeed = game.getTally().level() >= game.getSetup().rules().topLevel();
        buttons.forEach(
                (control, button) -> button.setEnabled(!game.isOver() && !(control == Control.FASTER && topSpeed)));
    }

    /** A button that paints itself with {@link Pen}, which is cheap enough to do in every frame. */
    private static final class SideButton extends JButton {
        private static final double CORNER = 0.21;
        private static final double TEXT_SIZE = 0.33;
        private static final double RESTING_TINT = 0.75;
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
                pen.fillRounded(background(colors), box, (int) (box.height * CORNER));
                Pen.Ink ink = Pen.Ink.bold(isEnabled() ? colors.text() : colors.muted(), box.height * TEXT_SIZE);
                pen.write(getText(), ink, box, Pen.Align.CENTER);
            }
        }

        private Color background(Palette colors) {
            if (!isEnabled()) {
                return colors.background();
            } else if (getModel().isArmed()) {
                return Palette.mix(colors.line(), colors.accent(), PRESSED_TINT);
            }
            return getModel().isRollover() ? colors.line() : Palette.mix(colors.surface(), colors.line(), RESTING_TINT);
        }
    }
}
