package wellplayed.tetris.ui.replay;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.JSlider;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.rules.Clear;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** A slider over a replay's steps, with a mark at each clear: the more lines, the taller. */
final class SeekBar extends JSlider {
    private static final int HEIGHT = 34;
    private static final int THUMB = 9;
    private static final double MARK_PER_LINE = 2.5;

    private final List<Replay.Mark> clears;
    private boolean following;

    SeekBar(Replay replay, IntConsumer onSeek) {
        super(0, (int) replay.steps() + 1, 0); // One more, for the moves after the last tick.
        clears = replay.marks().stream().filter(mark -> mark.lines() > 0).toList();
        Widgets.named(this, Text.get("replay.seek"));
        setPreferredSize(new Dimension(0, UIScale.scale(HEIGHT)));
        addChangeListener(event -> {
            if (!following) {
                onSeek.accept(getValue());
            }
        });
    }

    /** Shows where the replay is, without seeking. */
    void follow(long step) {
        if (!getValueIsAdjusting()) {
            following = true;
            setValue((int) step);
            following = false;
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        try (Pen pen = new Pen(graphics)) {
            double margin = pen.pixels(THUMB);
            double width = pen.sizeOf(this).width - 2 * margin;
            int base = (int) pen.pixels(MARK_PER_LINE * Clear.MOST_LINES);
            for (Replay.Mark clear : clears) {
                int height = (int) pen.pixels(MARK_PER_LINE * Math.min(clear.lines(), Clear.MOST_LINES));
                Color color = clear.lines() >= Clear.MOST_LINES
                        ? Theme.colors().accent()
                        : Theme.colors().muted();
                pen.fill(
                        color,
                        (int) (margin + width * clear.step() / getMaximum()),
                        base - height,
                        (int) pen.pixels(2),
                        height);
            }
        }
    }
}
