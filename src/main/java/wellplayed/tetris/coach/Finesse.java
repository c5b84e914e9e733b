package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.KeyFinder.KeyPress;
import wellplayed.tetris.search.Pace;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.search.TimedKeys;
import wellplayed.text.Text;

/**
 * Compares a player's key presses with the fewest that reach the same cells. Only shifts and rotations count, and a
 * held key counts once. Soft drop therefore neither hides a finesse fault nor counts as one.
 */
public final class Finesse {
    private Finesse() {}

    /** Returns how many of the pressed shifts and rotations were not needed to get from spawn to the placement. */
    public static int extraKeys(RuleSet rules, Well well, Placement placement, long pressed) {
        return fewestKeys(rules, well, placement)
                .map(fewest -> (int) Math.max(0, pressed - fewest))
                .orElse(0);
    }

    /** Returns the fewest shifts and rotations from spawn to the placement, or nothing if it cannot be reached. */
    public static Optional<Long> fewestKeys(RuleSet rules, Well well, Placement placement) {
        return KeyFinder.plainKeysTo(rules, well, placement)
                .map(keys ->
                        keys.stream().filter(key -> Move.isSteering(key.move())).count());
    }

    /** Describes the keys that reach a placement, starting with hold if it is not of the falling brick's shape. */
    public static String describe(Situation situation, Placement placement) {
        return withHold(situation, placement, describe(situation.rules(), situation.well(), placement));
    }

    /** Describes the keys as above or, where gravity is fast enough to decide the route, tap by tap. */
    static String describe(Situation situation, Placement placement, Pace pace) {
        Playable playable = new Playable(situation, pace);
        boolean isFast = playable.isRushed() && pace.rowsPerKey(situation.rules()) >= 1;
        return (isFast ? playable.timedMoves(placement) : Optional.<List<Integer>>empty())
                .map(moves -> withHold(situation, placement, describeTaps(moves, situation.rules())))
                .orElseGet(() -> describe(situation, placement));
    }

    private static String describeTaps(List<Integer> moves, RuleSet rules) {
        return join(IntStream.range(0, moves.size())
                .filter(i -> i == 0 || moves.get(i) != TimedKeys.WAIT || moves.get(i - 1) != TimedKeys.WAIT)
                .mapToObj(moves::get)
                .map(move -> move == TimedKeys.WAIT ? Text.get("keys.wait") : nameOf(new KeyPress(move, 0), rules))
                .toList());
    }

    private static String withHold(Situation situation, Placement placement, String keys) {
        return placement.shape() == situation.queue().get(0) ? keys : Text.get("keys.holdFirst", keys);
    }

    public static String describe(RuleSet rules, Well well, Placement placement) {
        return join(KeyFinder.plainKeysTo(rules, well, placement).orElse(List.of()).stream()
                .map(key -> nameOf(key, rules))
                .toList());
    }

    /** Lists the names of some keys. One that is tapped more than twice in a row is named once, with its count. */
    static String join(List<String> names) {
        List<String> parts = new ArrayList<>();
        for (int start = 0, end = 0; start < names.size(); start = end) {
            while (end < names.size() && names.get(end).equals(names.get(start))) {
                end++;
            }
            parts.addAll(
                    end - start > 2
                            ? List.of(Text.get("keys.times", names.get(start), end - start))
                            : names.subList(start, end));
        }
        return String.join(Text.get("keys.separator"), parts);
    }

    /** Names a key press. Modern players call a held Left or Right "DAS". */
    private static String nameOf(KeyPress key, RuleSet rules) {
        Control control = Arrays.stream(Control.values())
                .filter(each -> each.move() == key.move())
                .findFirst()
                .orElseThrow();
        if (key.repeats() == 0) {
            return Text.of("control", control);
        }
        boolean sideways = control == Control.LEFT || control == Control.RIGHT;
        return sideways && rules.has(RuleSet.Property.MODERN)
                ? Text.of("keys.das", control)
                : Text.get("keys.held", Text.of("control", control));
    }
}
