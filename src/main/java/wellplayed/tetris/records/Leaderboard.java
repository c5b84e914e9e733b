package wellplayed.tetris.records;

import java.util.List;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Text;

/** Identifies a leaderboard. Each combination of mode and rules has its own. */
public record Leaderboard(Mode mode, RuleSet rules) {
    /** Returns every leaderboard that is ranked by score or time. */
    public static List<Leaderboard> all() {
        return Mode.ranked().stream()
                .flatMap(mode -> mode.rules().stream().map(rules -> new Leaderboard(mode, rules)))
                .toList();
    }

    /** Returns the leaderboard of a mode under its default rules. */
    public static Leaderboard of(Mode mode) {
        return new Leaderboard(mode, mode.rules().get(0));
    }

    public static Leaderboard of(Setup setup) {
        return new Leaderboard(setup.mode(), setup.rules());
    }

    public String title() {
        return equals(of(mode))
                ? Text.of("mode", mode)
                : Text.get("leaderboard.underRules", Text.of("mode", mode), rules);
    }
}
