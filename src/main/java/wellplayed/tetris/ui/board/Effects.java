package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.play.KeyController.Countdown;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Text;
import wellplayed.theme.Appearance;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Pen.Align;
import wellplayed.theme.Pen.Ink;
import wellplayed.theme.Theme;

/** Short animations over the well, for drops, locks, clears and the countdown. They never delay the game. */
public final class Effects {
    private static final Duration TRAIL_TIME = Duration.ofMillis(150);
    private static final Duration CLEAR_TIME = Duration.ofMillis(340);
    private static final Duration WORDS_TIME = Duration.ofMillis(1100);
    private static final Duration COUNT_TIME = Duration.ofMillis(420);
    private static final double COUNT_SIZE = 2.6;
    private static final double TRAIL_OPACITY = 0.16;
    private static final double FLASH_OPACITY = 0.45;
    private static final double CLEAR_WHITENESS = 0.75;

    /** How much later the outermost cells vanish than the middle ones, as a fraction of the animation. */
    private static final double CLEAR_SPREAD = 0.45;

    private static final double WORDS_SIZE = 0.8;
    private static final double WORDS_PITCH = 1.15;
    private static final double TEXT_TOP = 0.24;
    private static final double WORDS_FADE = 0.3;
    private static final int MAX_EFFECTS = 24;

    private final Tiles tiles;
    private final LongSupplier nanoTime;
    private final Deque<Running> running = new ArrayDeque<>();
    private @Nullable Running lastText;

    Effects(Tiles tiles, LongSupplier nanoTime) {
        this.tiles = tiles;
        this.nanoTime = nanoTime;
    }

    /** Starts the effects that belong to an event. */
    public void show(GameEvent event, RuleSet rules) {
        if (event instanceof GameEvent.Dropped drop && !Appearance.isMotionReduced()) {
            start(TRAIL_TIME, (pen, layout, progress) -> drawTrail(pen, layout.grid(), drop, progress));
        } else if (event instanceof GameEvent.Locked lock) {
            showLock(lock);
            List<String> lines = ClearWords.of(lock, rules);
            if (!lines.isEmpty()) {
                startText(WORDS_TIME, (pen, layout, progress) -> drawWords(pen, layout, lines, progress));
            }
        } else if (event instanceof Countdown count) {
            startText(COUNT_TIME, (pen, layout, progress) -> drawCount(pen, layout, count.number()));
        } else if (event == GameEvent.Signal.STARTED) {
            clear();
        }
    }

    private void showLock(GameEvent.Locked lock) {
        if (Appearance.isMotionReduced()) {
            start(CLEAR_TIME, (pen, layout, progress) -> frameRows(pen, layout.grid(), lock.rows()));
        } else if (lock.rows().isEmpty()) {
            start(TRAIL_TIME, (pen, layout, progress) -> drawFlash(pen, layout.grid(), lock.brick(), progress));
        } else {
            start(CLEAR_TIME, (pen, layout, progress) -> {
                lock.rows().forEach(row -> drawVanishingRow(pen, layout.grid(), row, progress));
            });
        }
    }

    /** Starts an effect that writes in the well. It replaces the previous one, so that texts never overlap. */
    private void startText(Duration length, Animation animation) {
        running.remove(lastText);
        start(length, animation);
        lastText = running.getLast();
    }

    void clear() {
        running.clear();
    }

    boolean isActive() {
        return !running.isEmpty();
    }

    void draw(Pen pen, Layout layout) {
        long now = nanoTime.getAsLong();
        running.removeIf(effect -> effect.progress(now) >= 1);
        running.forEach(effect -> effect.animation().draw(pen, layout, effect.progress(now)));
    }

    private void start(Duration length, Animation animation) {
        if (running.size() == MAX_EFFECTS) {
            running.remove();
        }
        running.add(new Running(nanoTime.getAsLong(), length, animation));
    }

    private void drawTrail(Pen pen, Grid grid, GameEvent.Dropped drop, double progress) {
        Color color = Palette.fade(tiles.color(drop.brick().getColorNumber()), TRAIL_OPACITY * (1 - progress));
        List<Cell> cells = drop.brick().getCells();
        for (Cell cell : cells) {
            if (!cells.contains(new Cell(cell.x(), cell.y() + 1))) {
                Rectangle top = grid.square(cell.x(), cell.y());
                int length = (int) Math.min(top.y - grid.box().y, drop.rows() * grid.cell() * (1 - progress));
                pen.fill(color, top.x, top.y - length, top.width, length);
            }
        }
    }

    private static void frameRows(Pen pen, Grid grid, List<Well.Row> rows) {
        rows.forEach(row -> pen.frame(Theme.colors().text(), grid.row(row.y()), 2));
    }

    private static void drawFlash(Pen pen, Grid grid, TetrisBrick brick, double progress) {
        Color color = Palette.fade(Color.WHITE, FLASH_OPACITY * (1 - progress));
        for (Cell cell : brick.getCells()) {
            Rectangle square = grid.square(cell.x(), cell.y());
            pen.fill(color, square.x, square.y, square.width, square.height);
        }
    }

    /** Draws a cleared row: its cells light up and shrink, from the middle outwards. */
    private void drawVanishingRow(Pen pen, Grid grid, Well.Row row, double progress) {
        double middle = (row.colors().size() - 1) / 2.0;
        for (int x = 0; x < row.colors().size(); x++) {
            double delay = CLEAR_SPREAD * Math.abs(x - middle) / middle;
            double gone = Math.max(0, Math.min(1, (progress - delay) / (1 - CLEAR_SPREAD)));
            Rectangle square = grid.square(x, row.y());
            int inset = (int) Math.ceil(gone * grid.cell() / 2);
            square.grow(-inset, -inset);
            Color tile = tiles.color(row.colors().get(x));
            Color lit = Palette.mix(tile, Theme.colors().text(), CLEAR_WHITENESS);
            pen.fill(lit, square.x, square.y, square.width, square.height);
        }
    }

    private static void drawCount(Pen pen, Layout layout, int number) {
        Rectangle well = layout.grid().box();
        Rectangle2D line = new Rectangle2D.Double(well.x, well.y + well.height * TEXT_TOP, well.width, 0);
        String text = number == 0 ? Text.get("count.go") : String.valueOf(number);
        pen.write(text, Ink.bold(Theme.colors().accent(), layout.unit() * COUNT_SIZE), line, Align.CENTER);
    }

    private static void drawWords(Pen pen, Layout layout, List<String> lines, double progress) {
        Rectangle well = layout.grid().box();
        double opacity = (1 - progress) / WORDS_FADE;
        double pitch = layout.unit() * WORDS_PITCH;
        double top = well.y + well.height * TEXT_TOP;
        for (int i = 0; i < lines.size(); i++) {
            Color color = i == 0 ? Theme.colors().accent() : Theme.colors().text();
            Ink ink = Ink.bold(Palette.fade(color, opacity), layout.unit() * WORDS_SIZE);
            Rectangle2D line = new Rectangle2D.Double(well.x, top + i * pitch, well.width, pitch);
            pen.write(lines.get(i), ink, line, Align.CENTER);
        }
    }

    private interface Animation {
        void draw(Pen pen, Layout layout, double progress);
    }

    private record Running(long start, Duration length, Animation animation) {
        double progress(long now) {
            return (double) (now - start) / length.toNanos();
        }
    }
}
