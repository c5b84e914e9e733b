package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.JPanel;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Some pictures side by side at one scale, above a legend of the marks that are in them. */
final class FrameStrip extends JPanel {
    private static final int LEAST_ROWS = 8;

    /** In less height than this, the pictures need the legend's room. */
    private static final int HEIGHT_FOR_LEGEND = 240;

    private final List<Frame> frames = new ArrayList<>();
    private final JPanel legend = Widgets.clear(new GridLayout());

    FrameStrip(Tiles tiles, Picture... pictures) {
        super(new BorderLayout());
        setOpaque(false);
        List.of(pictures).forEach(picture -> frames.add(picture.frame()));
        int rows = Math.max(
                LEAST_ROWS, frames.stream().mapToInt(Frame::height).max().orElse(0) + 1);
        JPanel boards = Widgets.row(Widgets.GAP);
        List.of(pictures)
                .forEach(picture -> boards.add(new FrameView(picture.frame(), rows, picture.caption(), tiles)));
        explain(frame -> !frame.holes().isEmpty(), Legend.CROSS, Theme.colors().bad(), "legend.hole");
        explain(
                frame -> !frame.cleared().isEmpty(),
                Legend.SQUARE,
                Theme.colors().good(),
                "legend.cleared");
        explain(FrameStrip::hasGarbage, Legend.SQUARE, FrameView.garbageColor(tiles), "legend.garbage");
        explain(frame -> frame.incoming() > 0, Legend.SQUARE, Theme.colors().bad(), "legend.incoming");
        add(boards);
        // A single picture is too narrow for entries side by side.
        legend.setLayout(
                pictures.length == 1
                        ? new GridLayout(0, 1)
                        : new FlowLayout(FlowLayout.CENTER, Widgets.WIDE_GAP, Widgets.GAP / 2));
        add(legend, BorderLayout.SOUTH);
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

    @Override
    public void doLayout() {
        legend.setVisible(getHeight() >= UIScale.scale(HEIGHT_FOR_LEGEND));
        super.doLayout();
    }

    /** A frame with the words above it. */
    record Picture(String caption, Frame frame) {}
}
