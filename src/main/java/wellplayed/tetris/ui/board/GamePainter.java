package wellplayed.tetris.ui.board;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import javax.swing.JComponent;
import javax.swing.Timer;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.play.KeyController.Countdown;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/**
 * Draws one game, in the separate steps that a component's {@code paintComponent} calls in order. Nothing that it draws
 * covers the stack, the falling brick or the ghost, because they are drawn after all else that lies in the well.
 */
public final class GamePainter {
    /** The well warns of danger when the stack and the waiting garbage reach into this many rows at the top. */
    private static final int DANGER_ROWS = 4;

    /** The delay between frames of an effect. It exceeds a step, so it adds no frames to a running game. */
    private static final int FRAME_MILLIS = 22;

    private static final double COUNT_SIZE = 3.2;

    private final Tiles tiles;
    private final boolean hasPanels;
    private final Runnable repaint;
    private final WellPainter wellPainter;
    private final SidePanels panels;
    private final Effects effects;
    private final Timer nextFrame;
    private final List<Overlay> overlays = new ArrayList<>();
    private BiConsumer<GameEvent, TetrisGame> sounds = (event, game) -> {};
    private Function<TetrisGame, List<Stat>> statsOf = Stat::of;
    private BooleanSupplier mayHide = () -> true;
    private BooleanSupplier hidden = () -> false;
    private boolean hiddenUntilGo;
    private boolean brickShown = true;
    private boolean inDanger;
    private int count;
    private int surge;

    /** Creates a painter, with or without side panels. It calls {@code repaint} when it needs a new frame. */
    public GamePainter(Tiles tiles, boolean hasPanels, Runnable repaint) {
        this(tiles, hasPanels, repaint, System::nanoTime);
    }

    GamePainter(Tiles tiles, boolean hasPanels, Runnable repaint, LongSupplier nanoTime) {
        this.tiles = tiles;
        this.hasPanels = hasPanels;
        this.repaint = repaint;
        wellPainter = new WellPainter(tiles);
        panels = new SidePanels(wellPainter, nanoTime);
        effects = new Effects(tiles, nanoTime);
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
        panels.setKeyCard(new KeyCard(keys, false));
        repaint.run();
    }

    /** Shows a key card of only the moves, for a screen on which the other keys have meanings of their own. */
    public void setMoveKeys(KeyMap keys) {
        panels.setKeyCard(new KeyCard(keys, true));
    }

    /** Hides the stack, the hold and the queue, so that a pause gives no time to think. */
    public void setHidden(boolean hide) {
        hidden = () -> hide;
    }

    /** Hides the falling brick alone, for a board that takes no keys at the moment. */
    public void setBrickShown(boolean shown) {
        brickShown = shown;
    }

    /** Hides this game whenever another painter's game is hidden. A rival's board would give the queue away. */
    void hideWith(GamePainter other) {
        hidden = other::isHidden;
    }

    /** Limits hiding to the times when a condition holds, such as that the game is ranked. */
    public void hideOnlyIf(BooleanSupplier condition) {
        mayHide = condition;
    }

    /** Keeps the game hidden until the countdown that follows a pause has ended. */
    public void hideUntilGo() {
        hiddenUntilGo = true;
    }

    public boolean isHidden() {
        return (hidden.getAsBoolean() || hiddenUntilGo) && mayHide.getAsBoolean();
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
        return isHidden() ? overlays.stream().filter(Overlay::showsInPause).toList() : overlays;
    }

    /** Makes a component that this painter draws explain its stats in tooltips. */
    public void showTipsOn(JComponent view) {
        view.addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                double scale = Pen.scaleOf(view);
                Point2D point = new Point2D.Double(event.getX() * scale, event.getY() * scale);
                view.setToolTipText(panels.tipAt(point).orElse(null));
            }
        });
    }

    /** Starts the effect, the announcement and the sound of a game event. */
    public void show(GameEvent event, TetrisGame game) {
        if (event instanceof Countdown countdown) {
            showCount(countdown.number(), game);
        } else if (event == GameEvent.Signal.STARTED) {
            count = 0;
            hiddenUntilGo = false;
            inDanger = isInDanger(game);
            surge = ChainCard.surgeOf(game);
            panels.clearAnnouncement();
        }
        effects.show(event, game);
        Announcement.of(event, game).ifPresent(panels::announce);
        if (event instanceof GameEvent.Locked) {
            followSurge(game);
        }
        sounds.accept(event, game);
        if (event instanceof GameEvent.Locked || event instanceof GameEvent.Attacked) {
            warnOfDanger(game);
        }
        repaint.run();
    }

    /** The numbers stand in the well if they can be read there, and otherwise beside it. */
    private void showCount(int number, TetrisGame game) {
        boolean hasRoom = isHidden() || game.getWell().height() <= game.fetchRows() / 2;
        count = hasRoom ? number : 0;
        hiddenUntilGo &= number > 0;
        panels.clearAnnouncement();
        if (count == 0) {
            panels.announce(Announcement.of(number == 0 ? Text.get("count.go") : String.valueOf(number)));
        }
    }

    /** A surge that was charged before a lock and is gone after it has been released. */
    private void followSurge(TetrisGame game) {
        int before = surge;
        surge = ChainCard.surgeOf(game);
        if (before > 0 && surge == 0) {
            panels.announce(Announcement.of(Text.get("clear.surge", before)));
            effects.showSurge();
        }
    }

    private void warnOfDanger(TetrisGame game) {
        boolean before = inDanger;
        inDanger = isInDanger(game);
        if (inDanger && !before) {
            sounds.accept(Cue.DANGER, game);
        }
    }

    private static boolean isInDanger(TetrisGame game) {
        int height = game.getWell().height() + game.getWaitingGarbage();
        boolean canTopOut = !game.isOver() && !game.getSetup().mode().isPractice();
        return canTopOut && height > Math.max(game.fetchRows() - DANGER_ROWS, game.fetchRows() / 2);
    }

    /** Returns the layout of a game in an area of this size. */
    public Layout layOut(Dimension size, TetrisGame game) {
        int rows = game.fetchRows();
        int cols = game.fetchCols();
        if (!Headroom.isUsedBy(game.getSetup().rules())) {
            return hasPanels ? Layout.of(size, rows, cols) : Layout.wellOnly(size, rows, cols);
        }
        int boardRows = Headroom.boardRows(game);
        return hasPanels
                ? Layout.withHeadroom(size, rows, cols, boardRows)
                : Layout.boardOnly(size, rows, cols, boardRows);
    }

    /** Returns the room to the left of the well in a component that this painter draws. */
    public Dimension areaLeftOfTheWell(JComponent view, TetrisGame game) {
        Layout layout = layOut(Pen.sizeOnScreen(view), game);
        return new Dimension((int) (layout.left().getMaxX() / Pen.scaleOf(view)), view.getHeight());
    }

    /** Fills the background, and returns the layout for the other drawing steps. */
    public Layout drawBackground(Pen pen, Dimension size, TetrisGame game) {
        pen.fill(Theme.colors().background(), 0, 0, size.width, size.height);
        return layOut(size, game);
    }

    /** Draws the well, then the effects that lie behind its cells, and then the stack. */
    public void drawWell(Pen pen, Layout layout, TetrisGame game) {
        Grid grid = layout.grid();
        Grid board = grid.withRows(Headroom.boardRows(game));
        if (Headroom.isUsedBy(game.getSetup().rules())) {
            wellPainter.drawHeadroom(pen, grid, board);
        }
        boolean danger = !isHidden() && isInDanger(game);
        wellPainter.drawEmptyWell(
                pen, grid, danger ? Theme.colors().bad() : Theme.colors().line());
        if (danger) {
            effects.drawDanger(pen, grid);
        }
        if (count > 0 && !hidden.getAsBoolean()) {
            Rectangle upperHalf = new Rectangle(grid.box().x, grid.box().y, grid.box().width, grid.box().height / 2);
            Pen.Ink ink = Pen.Ink.bold(Theme.colors().accent(), layout.unit() * COUNT_SIZE);
            pen.write(String.valueOf(count), ink, upperHalf, Pen.Align.CENTER);
        }
        if (isHidden()) {
            effects.clear();
        } else {
            effects.draw(Effects.Layer.BEHIND, pen, grid);
            wellPainter.drawStack(pen, board, game.getWell(), game.isLost());
            wellPainter.drawWaitingGarbage(pen, grid, Math.min(game.fetchRows(), game.getWaitingGarbage()));
        }
    }

    /** Draws the falling brick and its ghost. */
    public void drawFallingBrick(Pen pen, Layout layout, TetrisGame game) {
        game.getFallingBrick().filter(brick -> !isHidden()).ifPresent(brick -> {
            overlays.forEach(overlay -> overlay.drawUnderGhost(pen, layout));
            if (brickShown && tiles.style().ghost()) {
                wellPainter.drawGhost(pen, layout.grid(), game.getWell(), brick);
            }
            overlays.forEach(overlay -> overlay.drawUnderBrick(pen, layout));
            if (brickShown) {
                wellPainter.drawBrick(pen, layout.grid(), brick.getCells(), brick.getColorNumber());
            }
        });
    }

    /** Draws what stands beside the well. */
    public void drawPanels(Pen pen, Layout layout, TetrisGame game) {
        if (hasPanels) {
            List<Stat> stats = new ArrayList<>(statsOf.apply(game));
            overlays.forEach(overlay -> stats.addAll(overlay.stats()));
            panels.draw(pen, layout, game, stats, isHidden());
        }
    }

    /** Draws the effects beside the well and the overlays' top layer. While an effect lasts, it asks for another frame. */
    public void drawEffects(Pen pen, Layout layout) {
        effects.draw(Effects.Layer.BESIDE, pen, layout.grid());
        overlays().forEach(overlay -> overlay.drawOnTop(pen, layout));
        if (effects.isActive() || panels.isAnnouncing()) {
            nextFrame.restart();
        }
    }
}
