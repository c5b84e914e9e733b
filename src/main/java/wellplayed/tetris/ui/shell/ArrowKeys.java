package wellplayed.tetris.ui.shell;

import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JScrollBar;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import wellplayed.widget.Keys;

/** Makes each arrow key move the focus to the nearest button in its direction, wherever the layout has put that. */
final class ArrowKeys {
    /** How many times more it counts that a button is off to the side than that it is far ahead. */
    private static final int SIDEWAYS_COST = 4;

    private ArrowKeys() {}

    static void addTo(JComponent page) {
        for (Direction direction : Direction.values()) {
            Keys.bind(page, direction.name(), () -> {
                Component from =
                        KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
                Optional.ofNullable(from)
                        .flatMap(start -> next(page, start, direction))
                        .ifPresent(button -> {
                            button.requestFocusInWindow();
                            button.scrollRectToVisible(new Rectangle(button.getSize()));
                        });
            });
        }
    }

    /** Returns the button that an arrow key leads to. Left and Right never leave the row. */
    static Optional<JButton> next(JComponent page, Component from, Direction direction) {
        Rectangle start = direction.turn(boxOf(from, page));
        Function<JButton, Rectangle> box = button -> direction.turn(boxOf(button, page));
        boolean staysInRow = direction == Direction.LEFT || direction == Direction.RIGHT;
        return buttons(page)
                .filter(button -> box.apply(button).y >= start.y + start.height)
                .filter(button -> !staysInRow || sideways(start, box.apply(button)) == 0)
                .min(Comparator.comparing(
                        box,
                        Comparator.<Rectangle>comparingInt(end -> end.y + SIDEWAYS_COST * sideways(start, end))
                                .thenComparingInt(end -> Math.abs(end.x - start.x))));
    }

    /** Returns how far a box would have to move sideways to overlap another. */
    private static int sideways(Rectangle one, Rectangle other) {
        return Math.max(0, Math.max(one.x, other.x) - Math.min(one.x + one.width, other.x + other.width) + 1);
    }

    /** Returns a button's place as if nothing were scrolled, and the buttons at the bottom lay below every tile. */
    private static Rectangle boxOf(Component button, JComponent page) {
        Rectangle own = button instanceof Tile tile ? tile.face() : new Rectangle(button.getSize());
        Rectangle box = SwingUtilities.convertRectangle(button, own, page);
        if (SwingUtilities.getAncestorOfClass(JViewport.class, button) instanceof JViewport viewport) {
            box.y += viewport.getViewPosition().y;
        } else if (box.y > page.getHeight() / 2) {
            box.y += Short.MAX_VALUE;
        }
        return box;
    }

    private static Stream<JButton> buttons(Container parent) {
        return Stream.of(parent.getComponents())
                .filter(child -> child.isVisible() && !(child instanceof JScrollBar))
                .flatMap(child -> Stream.concat(
                        child instanceof JButton button ? Stream.of(button) : Stream.empty(),
                        child instanceof Container inner ? buttons(inner) : Stream.empty()));
    }

    /** An arrow key. */
    enum Direction {
        UP,
        DOWN,
        LEFT,
        RIGHT;

        /** Mirrors a box so that this direction becomes down. One search then serves all four keys. */
        Rectangle turn(Rectangle box) {
            return switch (this) {
                case DOWN -> box;
                case UP -> new Rectangle(box.x, -box.y - box.height, box.width, box.height);
                case RIGHT -> new Rectangle(box.y, box.x, box.height, box.width);
                case LEFT -> new Rectangle(box.y, -box.x - box.width, box.height, box.width);
            };
        }
    }
}
