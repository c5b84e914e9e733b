package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Spin;
import wellplayed.text.Text;
import wellplayed.theme.Appearance;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/**
 * The words that stand beside the well for a moment, such as "T-spin double" over "B2B ×2".
 *
 * @param details smaller lines below the headline
 * @param grand whether it is an achievement, which is shown larger and in colour
 */
public record Announcement(String headline, List<String> details, boolean grand) {
    private static final double SIZE = 0.75;
    private static final double GRAND_SIZE = 1.1;
    private static final double DETAIL_SIZE = 0.62;
    private static final double LINE_SPACING = 1.35;
    private static final double TOP_MARGIN = 0.5;

    /** The shares of its time in which an announcement grows to its size, and fades away. */
    private static final double POP_IN = 0.08;

    private static final double FADE_OUT = 0.25;

    /** Returns the announcement of an event that has just happened in a game, if it has one. */
    public static Optional<Announcement> of(GameEvent event, TetrisGame game) {
        if (event instanceof GameEvent.Locked lock
                && (lock.clear().lines() > 0 || lock.clear().spin() != Spin.NONE)) {
            return Optional.of(ofClear(lock, game));
        } else if (event == GameEvent.Signal.LEVEL_RAISED) {
            boolean speed = game.getSetup().rules().has(Property.CHOSEN_SPEED);
            return Optional.of(of(Text.get(
                    speed ? "clear.speed" : "clear.level", game.getTally().level())));
        }
        return event == Cue.SOLVED ? Optional.of(of(Text.get("clear.solved"))) : Optional.empty();
    }

    static Announcement of(String headline) {
        return new Announcement(headline, List.of(), true);
    }

    private static Announcement ofClear(GameEvent.Locked lock, TetrisGame game) {
        Clear clear = lock.clear();
        boolean hard = Clear.isHard(clear.lines(), clear.spin());
        if (!game.getSetup().rules().has(Property.ATTACK)) {
            return new Announcement(nameOf(lock), List.of(Text.get("clear.points", lock.points())), hard);
        }
        List<String> details = new ArrayList<>();
        if (clear.perfect()) {
            details.add(nameOf(lock));
        }
        if (clear.backToBack()) {
            details.add(Text.get("clear.backToBack", game.getTally().streak().hardClears() - 1));
        }
        if (clear.combo() > 0) {
            details.add(Text.get("clear.combo", clear.combo()));
        }
        return new Announcement(
                clear.perfect() ? Text.get("clear.perfect") : nameOf(lock), details, hard || clear.perfect());
    }

    /** Only a T has both full spins and minis, so the spin of another shape is not called a mini. */
    private static String nameOf(GameEvent.Locked lock) {
        Clear clear = lock.clear();
        String lines = Text.get("clear.lines." + Math.min(clear.lines(), Clear.MOST_LINES));
        if (clear.spin() == Spin.NONE) {
            return lines;
        }
        Shape shape = lock.brick().getShape();
        String key = shape == Shape.T && clear.spin() == Spin.MINI ? "clear.mini" : "clear.spin";
        return Text.get(key, shape.name(), lines.toLowerCase(Locale.ROOT)).strip();
    }

    /** Returns this announcement with a later one's headline as a further detail. */
    Announcement and(Announcement later) {
        return new Announcement(
                headline,
                Stream.concat(details.stream(), Stream.of(later.headline)).toList(),
                grand);
    }

    /** Writes the words from the top of an area. {@code progress} is the share of their time that has passed. */
    void draw(Pen pen, Rectangle2D area, double unit, double progress) {
        double opacity = (1 - progress) / FADE_OUT;
        double growth = Appearance.isMotionReduced() ? 1 : Math.min(1, (1 + progress / POP_IN) / 2);
        double size = unit * (grand ? GRAND_SIZE : SIZE);
        Color color = grand ? Theme.colors().gold() : Theme.colors().text();
        Rectangle2D.Double line = new Rectangle2D.Double(
                area.getX(), area.getY() + unit * TOP_MARGIN, area.getWidth(), size * LINE_SPACING);
        pen.write(headline, Pen.Ink.bold(Palette.fade(color, opacity), size * growth), line, Pen.Align.CENTER);
        Pen.Ink ink = Pen.Ink.bold(Palette.fade(Theme.colors().accent(), opacity), unit * DETAIL_SIZE);
        for (String detail : details) {
            line.y += line.height;
            line.height = ink.size() * LINE_SPACING;
            pen.write(detail, ink, line, Pen.Align.CENTER);
        }
    }
}
