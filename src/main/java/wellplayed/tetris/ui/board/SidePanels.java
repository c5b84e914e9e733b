package wellplayed.tetris.ui.board;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.text.Text;
import wellplayed.theme.Pen;

/** Draws all that stands beside a well: the hold, the stats and announcements on the left, the queue and keys on the right. */
final class SidePanels {
    private static final Duration ANNOUNCEMENT_TIME = Duration.ofMillis(1500);

    /** Announcements that come within this share of that time belong to one move, and are shown together. */
    private static final double SAME_MOVE = 0.005;

    private final WellPainter wellPainter;
    private final LongSupplier nanoTime;
    private final Map<Rectangle2D, String> tips = new HashMap<>();
    private Optional<KeyCard> keyCard = Optional.empty();
    private Announcement announcement = Announcement.of("");
    private long announcementEnd;

    SidePanels(WellPainter wellPainter, LongSupplier nanoTime) {
        this.wellPainter = wellPainter;
        this.nanoTime = nanoTime;
        clearAnnouncement();
    }

    void setKeyCard(KeyCard card) {
        keyCard = Optional.of(card);
    }

    void announce(Announcement next) {
        announcement = progress() < SAME_MOVE && !announcement.equals(next) ? announcement.and(next) : next;
        announcementEnd = nanoTime.getAsLong() + ANNOUNCEMENT_TIME.toNanos();
    }

    void clearAnnouncement() {
        announcementEnd = nanoTime.getAsLong();
    }

    boolean isAnnouncing() {
        return progress() < 1;
    }

    private double progress() {
        return 1 - (double) (announcementEnd - nanoTime.getAsLong()) / ANNOUNCEMENT_TIME.toNanos();
    }

    /** Returns the explanation of the stat that was last drawn at a point, if it has one. */
    Optional<String> tipAt(Point2D point) {
        return tips.entrySet().stream()
                .filter(tip -> tip.getKey().contains(point) && !tip.getValue().isEmpty())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Draws both columns. If {@code hidden} is set, the hold and the queue are left empty. */
    void draw(Pen pen, Layout layout, TetrisGame game, List<Stat> stats, boolean hidden) {
        RuleSet rules = game.getSetup().rules();
        PanelPainter left = new PanelPainter(pen, layout.left(), layout.unit());
        if (rules.has(Property.HOLD)) {
            List<Shape> held = hidden ? List.of() : game.getHeld().stream().toList();
            left.drawBricks(Text.get("panel.hold"), "", held, 1, wellPainter, !game.canHold());
        }
        tips.clear();
        left.drawStats(stats, tips::put);
        ChainCard.of(game).ifPresent(card -> left.drawChain(card, tips::put));
        if (isAnnouncing()) {
            announcement.draw(pen, left.rest(), layout.unit(), progress());
        }

        PanelPainter right = new PanelPainter(pen, layout.right(), layout.unit());
        List<Shape> next = hidden ? List.of() : game.getNext();
        String name = next.isEmpty() || rules.has(Property.MODERN) ? "" : rules.nameOf(next.get(0));
        right.drawBricks(Text.get("panel.next"), name, next, rules.previews(), wellPainter, false);
        if (wellPainter.tiles().style().keyCard()) {
            keyCard.ifPresent(card -> right.drawKeys(card.linesFor(game.getSetup())));
        }
    }
}
