package wellplayed.frame;

import java.awt.GraphicsConfiguration;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntSupplier;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import wellplayed.widget.Later;

/** Widens a frame for as long as some component needs the room, and then gives the frame its old size back. */
public final class Widening {
    private static final String PROPERTY = "wellplayed.widening";

    /** The wait before narrowing, in which the next screen may turn out to need the room too. */
    private static final int NARROW_AFTER_MILLIS = 150;

    private final JFrame frame;
    private final Set<JComponent> users = new HashSet<>();
    private Rectangle before = new Rectangle();
    private int widenedTo;

    private Widening(JFrame frame) {
        this.frame = frame;
    }

    /** Whenever the component comes into view, widens its frame by the pixels that it lacks, as far as the screen allows. */
    public static void whileShowing(JComponent component, IntSupplier pixelsLacking) {
        component.addHierarchyListener(event -> {
            boolean appeared = (event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && component.isShowing();
            if (SwingUtilities.getWindowAncestor(component) instanceof JFrame frame && appeared) {
                SwingUtilities.invokeLater(() -> of(frame).widenFor(component, pixelsLacking));
            }
        });
    }

    private static Widening of(JFrame frame) {
        if (frame.getRootPane().getClientProperty(PROPERTY) instanceof Widening known) {
            return known;
        }
        Widening made = new Widening(frame);
        frame.getRootPane().putClientProperty(PROPERTY, made);
        return made;
    }

    private void widenFor(JComponent component, IntSupplier pixelsLacking) {
        if (!component.isShowing()) {
            return;
        }
        users.add(component);
        component.addHierarchyListener(new HierarchyListener() {
            @Override
            public void hierarchyChanged(HierarchyEvent event) {
                if (!component.isShowing()) {
                    component.removeHierarchyListener(this);
                    users.remove(component);
                    Later.run(NARROW_AFTER_MILLIS, Widening.this::narrow);
                }
            }
        });
        frame.validate(); // A component that is shown for the first time has no size yet.
        GraphicsConfiguration screen = frame.getGraphicsConfiguration();
        Insets reserved = frame.getToolkit().getScreenInsets(screen);
        int left = screen.getBounds().x + reserved.left;
        int room = screen.getBounds().width - reserved.left - reserved.right;
        int width = Math.min(frame.getWidth() + pixelsLacking.getAsInt(), room);
        if (width > frame.getWidth() && frame.getExtendedState() == JFrame.NORMAL) {
            before = frame.getWidth() == widenedTo ? before : frame.getBounds();
            widenedTo = width;
            int centred = frame.getX() - (width - frame.getWidth()) / 2;
            frame.setBounds(
                    Math.max(left, Math.min(centred, left + room - width)), frame.getY(), width, frame.getHeight());
        }
    }

    /** A frame that the player has resized meanwhile is left as it is. */
    private void narrow() {
        if (users.isEmpty() && frame.getWidth() == widenedTo && frame.getExtendedState() == JFrame.NORMAL) {
            frame.setBounds(before.x, frame.getY(), before.width, frame.getHeight());
            widenedTo = 0;
        }
    }
}
