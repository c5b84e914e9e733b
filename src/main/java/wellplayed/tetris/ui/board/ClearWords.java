package wellplayed.tetris.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Spin;
import wellplayed.text.Text;

/** The texts that name and announce a line clear. */
public final class ClearWords {
    private ClearWords() {}

    /** Returns the lines of text that announce a lock, the most important first. A plain lock has none. */
    public static List<String> of(GameEvent.Locked lock, RuleSet rules) {
        Clear clear = lock.clear();
        List<String> words = new ArrayList<>();
        boolean hasAttack = rules.has(Property.ATTACK);
        if (hasAttack && clear.perfect()) {
            words.add(Text.get("clear.perfect"));
        }
        if (clear.lines() > 0 || clear.spin() != Spin.NONE) {
            words.add(name(clear));
        }
        if (hasAttack && clear.backToBack()) {
            words.add(Text.get("clear.backToBack"));
        }
        if (hasAttack && clear.combo() > 0) {
            words.add(Text.get("clear.combo", clear.combo()));
        }
        if (!hasAttack && lock.points() > 0) {
            words.add(Text.get("clear.points", lock.points()));
        }
        return words;
    }

    public static String name(Clear clear) {
        String lines = Text.get("clear.lines." + Math.min(clear.lines(), Clear.MOST_LINES));
        return clear.spin() == Spin.NONE
                ? lines
                : Text.of("clear", clear.spin(), lines.toLowerCase(Locale.ROOT)).strip();
    }
}
