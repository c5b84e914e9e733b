package wellplayed.frame;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.IntSupplier;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import wellplayed.theme.Logo;
import wellplayed.widget.Later;
import wellplayed.widget.Stage;

/** Sets up frames, and registers listeners for their events. */
public final class Frames {
    private static final Dimension SMALLEST = new Dimension(640, 520);

    private static final int FIRST_PAINT_MILLIS = 250;

    private Frames() {}

    /** Puts a stage into a frame, and centres the frame at the preferred size, reduced if the screen is too small. */
    public static void setUp(JFrame frame, Stage stage, Dimension preferred) {
        frame.setContentPane(stage);
        frame.setIconImages(Logo.icons());
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setMinimumSize(scaledToFit(SMALLEST, screen));
        frame.setSize(scaledToFit(preferred, screen));
        frame.setLocationRelativeTo(null);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                stage.takeFocus();
            }
        });
    }

    /** Switches the frame to full screen, or back to a window. */
    public static void toggleFullScreen(JFrame frame) {
        GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
        screen.setFullScreenWindow(screen.getFullScreenWindow() == frame ? null : frame);
    }

    /**
     * Shows a modal dialog and returns its answer. If the parent's window is in full screen, it leaves that for as long,
     * because on Windows and macOS the dialog could open behind it.
     */
    static int outsideFullScreen(Component parent, IntSupplier dialog) {
        GraphicsDevice screen = parent.getGraphicsConfiguration().getDevice();
        Window window = screen.getFullScreenWindow();
        if (window == null) {
            return dialog.getAsInt();
        }
        screen.setFullScreenWindow(null);
        try {
            return dialog.getAsInt();
        } finally {
            if (window.isShowing()) {
                screen.setFullScreenWindow(window);
            }
        }
    }

    public static void onFocusLost(JFrame frame, Runnable action) {
        frame.addWindowFocusListener(new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                action.run();
            }
        });
    }

    public static void onClosed(JFrame frame, Runnable action) {
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                action.run();
            }
        });
    }

    /** Runs an action shortly after the frame opens, when it has had time to paint. */
    public static void onOpened(JFrame frame, Runnable action) {
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                Later.run(FIRST_PAINT_MILLIS, action);
            }
        });
    }

    private static Dimension scaledToFit(Dimension size, Rectangle screen) {
        return new Dimension(
                Math.min(UIScale.scale(size.width), screen.width), Math.min(UIScale.scale(size.height), screen.height));
    }
}
