package wellplayed.tetris.ui.help;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.play.Handling;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/**
 * A time line of a held key, with a mark for each move of the piece, and one span picked out. Times are milliseconds.
 *
 * @param captionKey the text above the span, which is given the span's length
 */
record Beats(List<Integer> moves, int from, int to, String captionKey) implements Picture {
    private static final int LENGTH = 380;
    private static final int DELAY = Handling.DEFAULT.dasMillis();
    private static final int REPEAT = Handling.DEFAULT.arrMillis();
    private static final int CUT = 100;
    private static final int CUT_START = 3 * REPEAT;
    private static final int MARK = 9;
    private static final double SPAN_TINT = 0.3;

    static final Beats DAS = new Beats(repeats(0, DELAY), 0, DELAY, "help.picture.das");
    static final Beats ARR = new Beats(repeats(0, DELAY), DELAY, DELAY + REPEAT, "help.picture.arr");
    static final Beats DAS_CUT =
            new Beats(repeats(CUT_START, CUT_START + CUT), CUT_START, CUT_START + CUT, "help.picture.cut");

    /** Returns the times of moves that repeat, but not between {@code stop} and {@code goOn}. */
    private static List<Integer> repeats(int stop, int goOn) {
        return IntStream.concat(
                        IntStream.iterate(0, time -> time <= stop, time -> time + REPEAT),
                        IntStream.iterate(goOn, time -> time < LENGTH, time -> time + REPEAT))
                .boxed()
                .toList();
    }

    @Override
    public void paint(Pen pen, Rectangle box, Tiles tiles) {
        int mark = (int) pen.pixels(MARK);
        double scale = (double) (box.width - 2 * mark) / LENGTH;
        int left = box.x + mark;
        int middle = (int) box.getCenterY();
        Color tint = Palette.fade(Theme.colors().accent(), SPAN_TINT);
        pen.fill(tint, left + (int) (from * scale), middle - mark, (int) ((to - from) * scale), 2 * mark);
        pen.fill(Theme.colors().muted(), left, middle, box.width - 2 * mark, (int) pen.pixels(1));
        for (int time : moves) {
            tiles.draw(
                    pen,
                    Shape.T.color(),
                    new Rectangle(left + (int) (time * scale) - mark / 2, middle - mark / 2, mark, mark));
        }
        Rectangle half = new Rectangle(box.x, box.y, box.width, box.height / 2);
        double size = pen.pixels(Theme.TEXT_SIZE);
        pen.write(Text.get(captionKey, to - from), Pen.Ink.bold(Theme.colors().accent(), size), half, Pen.Align.CENTER);
        half.y = middle;
        pen.write(Text.get("help.picture.beats"), Pen.Ink.plain(Theme.colors().muted(), size), half, Pen.Align.CENTER);
    }
}
