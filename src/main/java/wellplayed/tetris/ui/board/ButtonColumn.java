package wellplayed.tetris.ui.board;

import java.awt.geom.AffineTransform;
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
import wellplayed.theme.Pen;

/** The buttons beside the well. They never take the focus, so the keys keep working after a click. */
public final class ButtonColumn {
    private static final List<Control> FROM_BOTTOM = List.of(Control.PAUSE, Control.FASTER, Control.HARD_DROP);

    private final Map<Control, JButton> buttons = new LinkedHashMap<>();

    public ButtonColumn(JComponent display, Consumer<Control> onClick) {
        for (Control control : FROM_BOTTOM) {
            JButton button = new SideButton(Text.of("control", control), () -> onClick.accept(control));
            buttons.put(control, button);
            display.add(button);
        }
    }

    /** Places the buttons where the picture, which is laid out in the screen's pixels, leaves room for them. */
    public void place(JComponent display, GamePainter painter, TetrisGame game) {
        double scale = Pen.scaleOf(display);
        Layout layout = painter.layOut(Pen.sizeOnScreen(display), game);
        AffineTransform unscale = AffineTransform.getScaleInstance(1 / scale, 1 / scale);
        int place = 0;
        for (Map.Entry<Control, JButton> button : buttons.entrySet()) {
            boolean shown =
                    button.getKey() != Control.FASTER || game.getSetup().rules().has(Property.CHOSEN_SPEED);
            button.getValue().setVisible(shown);
            if (shown) {
                button.getValue()
                        .setBounds(unscale.createTransformedShape(layout.button(place++))
                                .getBounds());
            }
        }
        update(game);
    }

    /** Greys the buttons that would do nothing. */
    public void update(TetrisGame game) {
        boolean topSpeed = game.getTally().level() >= game.getSetup().rules().topLevel();
        buttons.forEach(
                (control, button) -> button.setEnabled(!game.isOver() && !(control == Control.FASTER && topSpeed)));
    }
}
