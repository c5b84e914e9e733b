package wellplayed.tetris.ui.board;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javax.swing.Timer;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** Draws one game, in the separate steps that a component's {@code paintComponent} calls in order. */
public final class GamePainter {
    /** The well's frame changes colour when the stack reaches into this many rows at the top. */
    private static final int DANGER_ROWS = 4;

    /** The delay between frames of an effect. It exceeds a step, so it adds no frames to a running game. */
    private static final int FRAME_MILLIS = 25;

    private static final double GARBAGE_BAR = 0.3;

    private final Tiles tiles;
    private final boolean hasPanels;
    private final Runnable repaint;
    private final WellPainter wellPainter;
    private final Effects effects;
    private final Timer nextFrame;
    private final List<Overlay> overlays = new ArrayList<>();
    private BiConsumer<GameEvent, TetrisGame> sounds = (event, game) -> {};
    private Optional<KeyLegend> legend = Optional.empty();
    private Function<TetrisGame, List<Stat>> statsOf = Stat::of;
    private boolean hidden;

    /** Creates a painter, with or without side panels. It calls {@code repaint} when it needs a new frame. */
    public GamePainter(Tiles tiles, boolean hasPanels, Runnable repaint) {
        this.tiles = tiles;
        this.hasPanels = hasPanels;
        this.repaint = repaint;
        wellPainter = new WellPainter(tiles);
        effects = new Effects(tiles, System::nanoTime);
        nextFrame = new Timer(FRAME_MILLIS, event -> repaint.run());
        nextFrame.setRepeats(false);
    }

    public Tiles tiles() {
        return tiles;
    }

    public void setSounds(BiConsumer<GameEvent, TetrisGame> sounds) {
        this.sounds = sounds;
    }

    /** Chooses the figures beside the board, in place of those of the game's mode. An empty list shows none. */
    public void setStats(Function<TetrisGame, List<Stat>> statsOf) {
        this.statsOf = statsOf;
    }

    /** Sets the keys that the key card lists. Without this call, there is no key card. */
    public void setKeys(KeyMap keys) {
        legend = Optional.of(KeyLegend.of(keys, false));
        repaint.run();
    }

    /** Hides the stack and the queue, so that a pause gives no time to think. */
    public void setHidden(boolean hidden) {
        this.hidden = hidden;
    }

    /** Adds an overlay, in place of any other of the same class. */
    public void add(Overlay overlay) {
        overlays.removeIf(other -> other.getClass() == overlay.getClass());
        overlays.add(overlay);
        repaint.run();
    }

    public void remove(Overlay overlay) {
        if (overlays.remove(overlay)) {
            repaint.run();
        }
    }

    /** Returns the visible overlays. */
    public List<Overlay> overlays() {
        return hidden ? List.of() : overlays;
    }

    /** Starts the effect and the sound of a game event. */
    public void show(GameEvent event, TetrisGame game) {
        effects.show(event, game.getSetup().rules());
        sounds.accept(event, game);
    }

    /** Returns the layout of a game in an area of this size. */
    public Layout layOut(Dimension size, TetrisGame game) {
        return hasPanels
                ? Layout.of(size, game.fetchRows(), game.fetchCols())
                : Layout.wellOnly(size, game.fetchRows(), game.fetchCols());
    }

    /** Fills the background, and returns the layout for the other drawing steps. */
    public Layout drawBackground(Pen pen, Dimension size, TetrisGame game) {
        pen.fill(Theme.colors().background(), 0, 0, size.width, size.height);
        return layOut(size, game);
    }

    public void drawWell(Pen pen, Layout layout, TetrisGame game) {
        Well well = game.getWell();
        Palette colors = Theme.colors();
        boolean danger = !hidden && well.height() > Math.max(well.rows() - DANGER_ROWS, well.rows() / 2);
        wellPainter.drawEmptyWell(pen, layout.grid(), danger ? colors.bad() : colors.line());
        legend.ifPresent(keys -> keys.drawInWell(pen, layout, game));
        if (!hidden) {
            wellPainter.drawStack(pen, layout.grid(), well, game.isLost());
            drawWaitingGarbage(pen, layout.grid(), Math.min(well.rows(), game.getWaitingGarbage()));
        }
    }

    private static void drawWaitingGarbage(Pen pen, Grid grid, int rows) {
        int width = (int) Math.max(2, grid.cell() * GARBAGE_BAR);
        for (int y = 0; y < rows; y++) {
            Rectangle row = grid.row(y);
            pen.fill(Theme.colors().bad(), row.x - width - width / 2, row.y, width, row.height - 1);
        }
    }

    /** Draws the falling brick and its ghost. */
    public void drawFallingBrick(Pen pen, Layout layout, TetrisGame game) {
        game.getFallingBrick().filter(brick -> !hidden).ifPresent(brick -> {
            if (tiles.style().ghost()) {
                wellPainter.drawGhost(pen, layout.grid(), game.getWell(), brick);
            }
            overlays.forEach(overlay -> overlay.drawUnderBrick(pen, layout));
            wellPainter.drawBrick(pen, layout.grid(), brick.getCells(), brick.getColorNumber());
        });
    }

    /** Draws the hold and the stats left of the well, and the queue right of it. */
    public void drawPanels(Pen pen, Layout layout, TetrisGame game) {
        if (!hasPanels) {
            return;
        }
        RuleSet rules = game.getSetup().rules();
        PanelPainter left = new PanelPainter(pen, layout.left(), layout.unit());
        if (rules.has(RuleSet.Property.HOLD)) {
            List<Shape> held = hidden ? List.of() : game.getHeld().stream().toList();
            left.drawBricks(Text.get("panel.hold"), held, 1, wellPainter, !game.canHold());
        }
        List<Stat> stats = new ArrayList<>(statsOf.apply(game));
        overlays.forEach(overlay -> stats.addAll(overlay.stats()));
        left.drawStats(stats);
        PanelPainter right = new PanelPainter(pen, layout.right(), layout.unit());
        List<Shape> next = hidden ? List.of() : game.getNext();
        right.drawBricks(Text.get("panel.next"), next, rules.previews(), wellPainter, false);
        legend.ifPresent(keys -> keys.drawBesideWell(right, rules));
    }

    /** Draws the effects and the overlays' top layer. While an effect lasts, it asks for another frame. */
    public void drawEffects(Pen pen, Layout layout) {
        if (hidden) {
            effects.clear();
        }
        effects.draw(pen, layout);
        overlays().forEach(overlay -> overlay.drawOnTop(pen, layout));
        if (effects.isActive()) {
            nextFrame.restart();
        }
    }
}
