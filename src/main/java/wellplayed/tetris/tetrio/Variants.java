package wellplayed.tetris.tetrio;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The variants of one simulation. It notes which others were asked for, since only those can change the outcome. */
final class Variants {
    private final Set<Variant> chosen = EnumSet.noneOf(Variant.class);
    private final Set<Variant> asked = EnumSet.noneOf(Variant.class);

    /** Tells whether a variant is chosen. Ask only where the answer makes a difference. */
    boolean applies(Variant variant) {
        asked.add(variant);
        return chosen.contains(variant);
    }

    /** Returns the choices that are worth trying after this one: each adds a later variant that was asked for. */
    List<Variants> next() {
        List<Variants> next = new ArrayList<>();
        for (Variant variant : asked) {
            if (chosen.stream().allMatch(earlier -> earlier.compareTo(variant) < 0)) {
                Variants more = new Variants();
                more.chosen.addAll(chosen);
                more.chosen.add(variant);
                next.add(more);
            }
        }
        return next;
    }
}
