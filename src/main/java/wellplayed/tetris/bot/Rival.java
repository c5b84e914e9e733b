package wellplayed.tetris.bot;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/**
 * A built-in opponent.
 *
 * @param pace hundredths of a brick a second, or 0 for the pace that comes with its strength
 */
public record Rival(Strength strength, int pace) {
    /** The limits of a chosen pace. At a slower one, gravity would often place the bricks before the bot does. */
    public static final int SLOWEST = 20;

    public static final int FASTEST = 1000;

    public static final double HUNDREDTHS = 100;

    private static final Pattern ID = Pattern.compile("(\\w+)(?:@(\\d{1,4}))?");

    public Rival {
        pace = pace == 0 ? 0 : Math.max(SLOWEST, Math.min(FASTEST, pace));
    }

    /** Returns the rival with this {@link #id()}. */
    public static Optional<Rival> ofId(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches()
                ? Strength.ofId(parts.group(1))
                        .map(strength -> new Rival(strength, Integer.parseInt(Objects.toString(parts.group(2), "0"))))
                : Optional.empty();
    }

    /** Returns the name that saves use, such as {@code expert}, or {@code expert@150} at 1.5 bricks a second. */
    public String id() {
        return pace == 0 ? strength.id() : strength.id() + "@" + pace;
    }

    public String title() {
        String name = Text.of("strength", strength);
        return pace == 0 ? name : Text.get("versus.atPace", name, pace / HUNDREDTHS);
    }

    /** Returns a controller that plays a planner's placements at this rival's pace. */
    public BotController controller(Function<Situation, CompletableFuture<Placement>> planner) {
        BotController controller = new BotController(planner, strength.stepsPerKey());
        if (pace > 0) {
            controller.setBricksPerSecond(pace / HUNDREDTHS);
        }
        return controller;
    }
}
