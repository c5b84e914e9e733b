package wellplayed.testing;

import java.awt.Point;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.TransferHandler;

/** Drags a file from a small window of its own, as from a file manager. */
public final class FileDrop {
    private FileDrop() {}

    public static void onto(JFrame window, Path file, User user) {
        JButton source = new JButton("Drag");
        source.addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseDragged(MouseEvent event) {
                source.getTransferHandler().exportAsDrag(source, event, TransferHandler.COPY);
            }
        });
        source.setTransferHandler(new FileSource(file));
        user.open(() -> {
            JFrame frame = new JFrame();
            frame.add(source);
            frame.setSize(100, 100);
            return frame;
        });
        user.waitUntil("the window takes drops", () -> window.getTransferHandler() != null);
        user.drag(source, new Point(50, 50), new Point(640, 450));
        user.turnTo(window);
    }

    /** Offers a file, as a file manager does. */
    private static final class FileSource extends TransferHandler implements Transferable {
        private final Path file;

        FileSource(Path file) {
            this.file = file;
        }

        @Override
        public int getSourceActions(JComponent component) {
            return COPY;
        }

        @Override
        protected Transferable createTransferable(JComponent component) {
            return this;
        }

        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.equals(DataFlavor.javaFileListFlavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) {
            return List.of(file.toFile());
        }
    }
}
