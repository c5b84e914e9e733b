package wellplayed.tetris.coach;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Key;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/**
 * Compares key presses with the fewest that reach the same cells. Only shifts and turns count, and a held key counts once:
 * so soft drop neither hides a fault nor is one.
 */
public final class Finesse {
    private Finesse() {}

    /** Returns how many of so many shifts and turns were not needed to lock a new brick on a placement. */
    public static int extraKeys(RuleSet rules, Well well, Placement placement, long pressed) {
        return KeyFinder.plainKeysTo(rules, well, placement)
                .map(keys ->
                        keys.stream().filter(key -> Move.isSteering(key.move())).count())
                .map(fewest -> (int) Math.max(0, pressed - fewest))
                .orElse(0);
    }

    /** Returns the keys to a placement in words, from the hold on if it is of another shape than the falling brick. */
    public static String describe(Situation situation, Placement placement) {
        String keys = describe(situation.rules(), situation.well(), placement);
        return placement.shape() == situation.queue().get(0) ? keys : Text.get("keys.holdFirst", keys);
    }

    public static String describe(RuleSet rules, Well well, Placement placement) {
        return KeyFinder.plainKeysTo(rules, well, placement).orElse(List.of()).stream()
                .map(Finesse::nameOf)
                .collect(Collectors.joining(Text.get("keys.separator")));
    }

    private static String nameOf(Key key) {
        Control control = Arrays.stream(Control.values())
                .filter(each -> each.move() == key.move())
                .findFirst()
                .orElseThrow();
        return key.repeats() == 0 ? Text.of("control", control) : Text.get("keys.held", Text.of("control", control));
    }
}
