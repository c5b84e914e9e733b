package wellplayed.tetris.coach;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import wellplayed.text.Text;

/** A word of the coach's that a newcomer may not know. Each has a pattern that finds it in a text, in any form. */
public enum Term {
    TETRIS("Tetris"),
    T_SPIN("T-spins?"),
    MINI_SPIN("[IOSZJL]-spins?|mini spins?|T-spin mini|spin of any piece"),
    BACK_TO_BACK("B2B"),
    SURGE("surge"),
    BURN("burn(s|ing)?"),
    STACK("(the|bumpy) stack|stacking"),
    WELL("(a|the|deep) wells?"),
    HOLE("holes?"),
    GARBAGE("garbage"),
    TUCK("tucks?"),
    TOP_OUT("top(s|ping)? out"),
    FINESSE("finesse"),
    DAS("DAS"),
    CW("CW"),
    CCW("CCW"),
    HOLD("hold"),
    SOFT_DROP("soft drop"),
    HARD_DROP("hard drop");

    private final Pattern forms;

    Term(String forms) {
        this.forms = Pattern.compile("\\b(" + forms + ")\\b", Pattern.CASE_INSENSITIVE);
    }

    /** Returns the terms that a text uses. */
    public static List<Term> in(String text) {
        return Arrays.stream(values())
                .filter(term -> term.forms.matcher(text).find())
                .toList();
    }

    /** Returns one line that names this term and says what it means. */
    public String explanation() {
        return Text.of("coach.term", this);
    }
}
