package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.Rectangle;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Well;
import wellplayed.theme.Appearance;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/**
 * Short animations for drops, clears, garbage and the like. They never delay the game, and they never cover it: each is
 * drawn either behind the well's cells, or beside the well.
 */
final class Effects {
    private static final Duration DROP_TIME = Duration.ofMillis(220);
    private static final Duration FLASH_TIME = Duration.ofMillis(420);
    private static final Duration SPARK_TIME = Duration.ofMillis(750);
    private static final Duration DANGER_PULSE = Duration.ofMillis(1100);
    private static final double MILLIS_PER_SECOND = 1000;

    /** The speeds of sparks, in cells a second. */
    private static final double DUST_SPEED = 5;

    private static final double BURST_SPEED = 13;
    private static final int DANGER_GLOW_ROWS = 5;
    private static final int MAX_EFFECTS = 40;

    private final Tiles tiles;
    private final LongSupplier nanoTime;
    private final Deque<Running> running = new ArrayDeque<>();

    Effects(Tiles tiles, LongSupplier nanoTime) {
        this.tiles = tiles;
        this.nanoTime = nanoTime;
    }

    /** Starts the effects that belong to an event. */
    void show(GameEvent event, TetrisGame game) {
        Palette colors = Theme.colors();
        if (event == GameEvent.Signal.STARTED) {
            clear();
        } else if (event instanceof GameEvent.Dropped drop) {
            showDrop(drop);
        } else if (event instanceof GameEvent.Locked lock && !lock.rows().isEmpty()) {
            showClear(lock);
        } else if (event instanceof GameEvent.Raised) {
            showHalo(colors.bad());
            showRisingLight(colors.bad());
        } else if (event == GameEvent.Signal.LEVEL_RAISED) {
            showHalo(colors.good());
            showRisingLight(colors.good());
        } else if (event == Cue.SOLVED || event == Cue.NEW_BEST) {
            showHalo(colors.gold());
            showFountain(game);
        }
    }

    /** Golden light rises through the well, as its surge leaves for the rival. */
    void showSurge() {
        showHalo(Theme.colors().gold());
        showRisingLight(Theme.colors().gold());
    }

    /** A trail of light stays where the brick fell, and a little dust flies up. */
    private void showDrop(GameEvent.Dropped drop) {
        Color color = tiles.color(drop.brick().getColorNumber());
        List<Cell> cells = drop.brick().getCells();
        double middle = cells.stream().mapToInt(Cell::x).average().orElseThrow();
        Sparks dust = new Sparks();
        for (Cell cell : cells) {
            if (!cells.contains(new Cell(cell.x(), cell.y() + 1))) {
                animate(Layer.BEHIND, DROP_TIME, (pen, grid, progress) -> {
                    Rectangle top = grid.square(cell.x(), cell.y());
                    int length = Math.max(0, Math.min(top.y - grid.box().y, drop.rows() * grid.cell()));
                    Rectangle trail = new Rectangle(top.x, top.y - length, top.width, length);
                    Glows.wash(pen, trail, color, 1 - progress, true);
                });
                dust.add(cell.x() + 1.0 / 2, cell.y() + 1, (cell.x() - middle) * DUST_SPEED / 2, DUST_SPEED, color);
            }
        }
        showSparks(dust, FLASH_TIME);
    }

    /** The rows are gone at once. Their light shoots out sideways, and their cells burst into sparks. */
    private void showClear(GameEvent.Locked lock) {
        Clear clear = lock.clear();
        boolean grand = clear.perfect() || Clear.isHard(clear.lines(), clear.spin());
        Color light = grand ? Theme.colors().gold() : Theme.colors().accent();
        Sparks burst = new Sparks();
        for (Well.Row row : lock.rows()) {
            animate(
                    Layer.BESIDE,
                    FLASH_TIME,
                    (pen, grid, progress) -> Glows.beams(pen, grid, row.y(), light, progress));
            animate(
                    Layer.BEHIND,
                    DROP_TIME,
                    (pen, grid, progress) -> Glows.wash(pen, grid.row(row.y()), light, 1 - progress, true));
            double middle = (row.colors().size() - 1) / 2.0;
            for (int x = 0; x < row.colors().size(); x++) {
                for (int spark = 0; spark < (grand ? 2 : 1); spark++) {
                    double right = BURST_SPEED * (x - middle) / middle;
                    burst.add(
                            x,
                            row.y() + 1,
                            right,
                            BURST_SPEED,
                            tiles.color(row.colors().get(x)));
                }
            }
        }
        showSparks(burst, SPARK_TIME);
        if (grand || Appearance.isMotionReduced()) {
            showHalo(light);
        }
    }

    private void showFountain(TetrisGame game) {
        Sparks fountain = new Sparks();
        for (int y = 0; y < game.fetchRows(); y++) {
            Color color = tiles.color(y % Shape.ALL.size());
            fountain.add(0, y, -DUST_SPEED, BURST_SPEED, color);
            fountain.add(game.fetchCols(), y, DUST_SPEED, BURST_SPEED, color);
        }
        showSparks(fountain, SPARK_TIME);
    }

    private void showRisingLight(Color color) {
        animate(Layer.BEHIND, FLASH_TIME, (pen, grid, progress) -> {
            Rectangle well = grid.box();
            int height = (int) (well.height * Math.sqrt(progress));
            Glows.wash(
                    pen,
                    new Rectangle(well.x, well.y + well.height - height, well.width, height),
                    color,
                    1 - progress,
                    false);
        });
    }

    /** A halo only fades and does not move, so it is also shown when motion is reduced. */
    private void showHalo(Color color) {
        start(Layer.BEHIND, SPARK_TIME, (pen, grid, progress) -> Glows.halo(pen, grid, color, 1 - progress));
    }

    /** A spark passes behind the cells while it is in the well's columns, and over the side panels once it has left. */
    private void showSparks(Sparks sparks, Duration life) {
        for (Layer layer : Layer.values()) {
            animate(layer, life, (pen, grid, progress) -> {
                Predicate<Rectangle> beside = spark ->
                        spark.getMaxX() < grid.box().x || spark.x > grid.box().getMaxX();
                double seconds = progress * life.toMillis() / MILLIS_PER_SECOND;
                sparks.draw(pen, grid, seconds, progress, layer == Layer.BESIDE ? beside : beside.negate());
            });
        }
    }

    /** Draws a red glow at the top of a well whose stack is nearly there. It pulses, unless motion is reduced. */
    void drawDanger(Pen pen, Grid grid) {
        double wave = Math.abs(Math.sin(Math.PI * nanoTime.getAsLong() / DANGER_PULSE.toNanos()));
        double strength = Appearance.isMotionReduced() ? 1 : (1 + wave) / 2;
        Rectangle top = new Rectangle(grid.box());
        top.height = Math.min(top.height, DANGER_GLOW_ROWS * grid.cell());
        Glows.wash(pen, top, Theme.colors().bad(), strength, false);
        Glows.halo(pen, grid, Theme.colors().bad(), strength / 2);
    }

    void draw(Layer layer, Pen pen, Grid grid) {
        long now = nanoTime.getAsLong();
        running.removeIf(effect -> effect.progress(now) >= 1);
        for (Running effect : running) {
            if (effect.layer() == layer) {
                effect.animation().draw(pen, grid, effect.progress(now));
            }
        }
    }

    void clear() {
        running.clear();
    }

    boolean isActive() {
        return !running.isEmpty();
    }

    /** Starts an effect that moves, unless the player has asked for reduced motion. */
    private void animate(Layer layer, Duration length, Animation animation) {
        if (!Appearance.isMotionReduced()) {
            start(layer, length, animation);
        }
    }

    private void start(Layer layer, Duration length, Animation animation) {
        if (running.size() == MAX_EFFECTS) {
            running.remove();
        }
        running.add(new Running(layer, nanoTime.getAsLong(), length, animation));
    }

    /** Where an effect is drawn: before the well's cells, or after everything else but outside the well's columns. */
    enum Layer {
        BEHIND,
        BESIDE
    }

    private interface Animation {
        void draw(Pen pen, Grid grid, double progress);
    }

    private record Running(Layer layer, long start, Duration length, Animation animation) {
        double progress(long now) {
            return (double) (now - start) / length.toNanos();
        }
    }
}
