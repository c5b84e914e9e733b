package wellplayed.tetris.rules;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * How bricks are dealt, appear, turn, fall and score. The constants and {@link #name()} are API; the parts are internal.
 *
 * @param version raised, as a new constant, whenever the same moves would give another game
 * @param topLevel the highest level that the player can choose
 */
public record RuleSet(
        String name,
        int version,
        Dealing dealing,
        Entry entry,
        Turning turning,
        Supplier<Gravity> gravity,
        Scoring scoring,
        Set<Ability> abilities,
        int topLevel) {

    /** The brief's game. */
    public static final RuleSet CLASSIC = new RuleSet(
            "classic",
            1,
            Dealing.INDEPENDENT,
            Entry.INSIDE,
            Turning.IN_PLACE,
            ClassicGravity::new,
            new ClassicScoring(),
            Set.of(Ability.FASTER),
            ClassicGravity.LEVELS);

    /** What today's players expect. */
    public static final RuleSet MODERN = new RuleSet(
            "modern",
            1,
            Dealing.BAGS,
            Entry.ABOVE,
            Turning.SRS,
            ModernGravity::new,
            new ModernScoring(),
            Set.of(Ability.HOLD, Ability.HALF_TURN, Ability.ATTACK),
            ModernGravity.LEVELS);

    /** Every rule set that a save may name. */
    public static final List<RuleSet> ALL = List.of(CLASSIC, MODERN);

    public boolean has(Ability ability) {
        return abilities.contains(ability);
    }

    @Override
    public String toString() {
        return name;
    }
}
