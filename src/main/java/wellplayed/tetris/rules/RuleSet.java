package wellplayed.tetris.rules;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * How bricks are dealt, appear, turn, fall and score. The constants and {@link #name()} are API; the parts are internal.
 *
 * @param version raised, as a new constant, whenever the same moves would give another game
 * @param previews how many of the coming bricks the player sees
 * @param topLevel the highest level that the player can choose
 */
public record RuleSet(
        String name,
        int version,
        Randomizer randomizer,
        SpawnRule spawnRule,
        RotationSystem rotationSystem,
        Supplier<Gravity> gravity,
        Scoring scoring,
        Set<Property> properties,
        int previews,
        int topLevel) {

    /** The brief's game. */
    public static final RuleSet CLASSIC = new RuleSet(
            "classic",
            1,
            Randomizer.INDEPENDENT,
            SpawnRule.INSIDE,
            RotationSystem.IN_PLACE,
            ClassicGravity::new,
            new ClassicScoring(),
            Set.of(Property.CHOSEN_SPEED),
            1,
            ClassicGravity.LEVELS);

    /** What today's players expect. */
    public static final RuleSet MODERN = new RuleSet(
            "modern",
            1,
            Randomizer.BAGS,
            SpawnRule.ABOVE,
            RotationSystem.SRS,
            ModernGravity::new,
            new ModernScoring(),
            Set.of(Property.MODERN, Property.HOLD, Property.HALF_TURN, Property.LOCK_DELAY, Property.ATTACK),
            5,
            ModernGravity.LEVELS);

    /** Every rule set that a save may name. */
    public static final List<RuleSet> ALL = List.of(CLASSIC, MODERN);

    public boolean has(Property property) {
        return properties.contains(property);
    }

    @Override
    public String toString() {
        return name;
    }

    /** What only some rule sets have. Code asks for the property that it needs, and never infers one from another. */
    public enum Property {
        /** The game is presented as modern Tetris: with a countdown, and with today's figures, keys and words. */
        MODERN,
        /** The player raises the level, which is then called the speed. */
        CHOSEN_SPEED,
        HOLD,
        HALF_TURN,
        /** A brick may rest for a while before it locks. Without this, the step down that fails locks it. */
        LOCK_DELAY,
        /** Clears send garbage, and spins, combos, back-to-back and perfect clears are rewarded. */
        ATTACK
    }
}
