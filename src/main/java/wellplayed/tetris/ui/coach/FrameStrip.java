package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GridLayout;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JPanel;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Some pictures side by side at one scale, above a legend of the marks that are in them. */
final class FrameStrip extends JPanel {
    private static final int LEAST_ROWS = 8;

    private final List<Frame> frames;
    private final GridLayout legendGrid = new GridLayout(0, 1, UIScale.scale(Widgets.GAP), 0);
    private final JPanel legend = Widgets.clear(legendGrid);

    FrameStrip(Tiles tiles, Picture... pictures) {
        super(new BorderLayout());
        setOpaque(false);
        frames = Stream.of(pictures).map(Picture::frame).toList();
        int rows = Math.max(
                LEAST_ROWS, frames.stream().mapToInt(Frame::height).max().orElse(0) + 1);
        JPanel boards = Widgets.row(Widgets.GAP);
        for (Picture picture : pictures) {
            boards.add(new FrameView(picture.frame(), rows, picture.caption(), tiles));
        }
        Palette colors = Theme.colors();
        explain(frame -> !frame.holes().isEmpty(), Legend.CROSS, colors.bad(), "legend.hole");
        explain(frame -> !frame.cleared().isEmpty(), Legend.SQUARE, colors.good(), "legend.cleared");
        explain(FrameStrip::hasGarbage, Legend.SQUARE, FrameView.garbageColor(tiles), "legend.garbage");
        explain(frame -> frame.incoming() > 0, Legend.SQUARE, colors.bad(), "legend.incoming");
        add(boards);
        add(Widgets.line(legend), BorderLayout.SOUTH);
    }

    private void explain(Predicate<Frame> hasMark, String mark, Color color, String meaningKey) {
        if (frames.stream().anyMatch(hasMark)) {
            legend.add(Legend.entry(mark, color, Text.get(meaningKey)));
        }
    }

    /** Garbage rises from the floor, and a row of it has only one gap. */
    private static boolean hasGarbage(Frame frame) {
        return frame.stack().colorAt(0, 0) == Well.GARBAGE || frame.stack().colorAt(1, 0) == Well.GARBAGE;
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
