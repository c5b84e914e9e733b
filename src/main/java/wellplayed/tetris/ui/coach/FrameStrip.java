package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.widget.Widgets;

/** Some pictures side by side at one scale, above a legend of the marks that are in them. */
final class FrameStrip extends JPanel {
    private static final int LEAST_ROWS = 8;

    private final GridLayout legendGrid = new GridLayout(0, 1, UIScale.scale(Widgets.GAP), 0);
    private final JPanel legend = Widgets.clear(legendGrid);

    FrameStrip(Tiles tiles, Picture... pictures) {
        super(new BorderLayout());
        setOpaque(false);
        List<Frame> frames = Stream.of(pictures).map(Picture::frame).toList();
        int rows = Math.max(
                LEAST_ROWS, frames.stream().mapToInt(Frame::height).max().orElse(0) + 1);
        JPanel boards = Widgets.row(Widgets.GAP);
        for (Picture picture : pictures) {
            boards.add(new FrameView(picture.frame(), rows, picture.caption(), tiles));
        }
        Legend.of(frames, rows, tiles).forEach(legend::add);
        add(boards);
        add(Widgets.line(legend), BorderLayout.SOUTH);
    }

    /** Gives the legend as many columns as fit, so that the pictures keep their height. */
    @Override
    public void doLayout() {
        int columns = Math.max(1, legend.getComponentCount());
        do {
            legendGrid.setColumns(columns--);
            legend.invalidate();
        } while (columns > 0 && legend.getPreferredSize().width > getWidth());
        super.doLayout();
    }

    /** A frame with the words above it. */
    record Picture(String caption, Frame frame) {}
}
