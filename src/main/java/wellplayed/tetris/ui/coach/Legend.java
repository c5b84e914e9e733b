package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.awt.Color;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Makes the entries of a legend: a mark in its colour, and what it means. */
final class Legend {
    static final String SQUARE = "■";
    static final String DOT = "●";
    private static final String CROSS = "×";
    private static final String DASH = "—";

    private Legend() {}

    /** Returns an entry for each mark that occurs in some frames, which are drawn with at least that many rows. */
    static List<JComponent> of(List<Frame> frames, int rows, Tiles tiles) {
        return Stream.of(
                        new Mark(
                                frame -> !frame.holes().isEmpty(),
                                CROSS,
                                () -> Theme.colors().bad(),
                                "legend.hole"),
                        new Mark(
                                frame -> !frame.cleared().isEmpty(),
                                SQUARE,
                                () -> Theme.colors().good(),
                                "legend.cleared"),
                        new Mark(Frame::hasGarbage, SQUARE, () -> FrameView.garbageColor(tiles), "legend.garbage"),
                        new Mark(
                                frame -> frame.incoming() > 0,
                                SQUARE,
                                () -> Theme.colors().bad(),
                                "legend.incoming"),
                        new Mark(
                                frame -> rows > frame.stack().rows(),
                                DASH,
                                () -> Theme.colors().muted(),
                                "legend.top"))
                .filter(mark -> frames.stream().anyMatch(mark.isIn))
                .map(mark -> entry(mark.symbol, mark.color, Text.get(mark.meaningKey)))
                .toList();
    }

    static JComponent entry(String mark, Supplier<Color> color, String meaning) {
        JLabel symbol = Widgets.label(mark + " ", "");
        symbol.setForeground(color.get());
        symbol.addPropertyChangeListener("UI", event -> symbol.setForeground(color.get())); // The theme has changed.
        JComponent entry = Widgets.clear(new BorderLayout());
        entry.add(symbol, BorderLayout.WEST);
        entry.add(Widgets.label(meaning, "muted"));
        return entry;
    }

    private record Mark(Predicate<Frame> isIn, String symbol, Supplier<Color> color, String meaningKey) {}
}
