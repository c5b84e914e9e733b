package wellplayed.tetris.rules;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import wellplayed.tetris.brick.Shape;

/**
 * How bricks are chosen, spawn, rotate, fall and score. Only the constants and {@link #name()} are public API.
 *
 * @param version a rule change that makes the same moves give another game needs a new constant with a higher version
 * @param previews how many of the next bricks the player sees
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

    /** The rules of the brief. */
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

    /** The rules of modern Tetris: 7-bag, SRS, hold, lock delay, T-spins and five previews. */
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

    /** Modern rules with the rotation, spins and attack of TETR.IO's league of 2026. The timing is that of modern. */
    public static final RuleSet LEAGUE = new RuleSet(
            "league",
            1,
            Randomizer.BAGS,
            SpawnRule.HIGH,
            RotationSystem.SRS_PLUS,
            ModernGravity::new,
            new LeagueScoring(),
            Set.of(
                    Property.MODERN,
                    Property.HOLD,
                    Property.HALF_TURN,
                    Property.LOCK_DELAY,
                    Property.ATTACK,
                    Property.CLUTCH),
            5,
            ModernGravity.LEVELS);

    /** Every rule set that a save may name. */
    public static final List<RuleSet> ALL = List.of(CLASSIC, MODERN, LEAGUE);

    public boolean has(Property property) {
        return properties.contains(property);
    }

    /** Returns what players of these rules call a shape: "T" in modern Tetris, and "Stack (T)" in the brief's game. */
    public String nameOf(Shape shape) {
        return has(Property.MODERN) ? shape.name() : shape.title() + " (" + shape.name() + ")";
    }

    @Override
    public String toString() {
        return name;
    }

    /** A feature that only some rule sets have. Test for the one that you need, and never infer one from another. */
    public enum Property {
        /** The game is presented as modern Tetris, with a countdown and with modern statistics, keys and terms. */
        MODERN,
        /** The player raises the level, which is then called the speed. */
        CHOSEN_SPEED,
        HOLD,
        HALF_TURN,
        /** A brick may rest on the stack before it locks. Without this, it locks when a move down fails. */
        LOCK_DELAY,
        /** Clears send garbage, and spins, combos, back-to-back and perfect clears are rewarded. */
        ATTACK,
        /** Right after a clear, a new brick that has no room spawns higher up, and the game goes on. */
        CLUTCH
    }

    /** Returns the name with the version, as in {@code modern1}, which tells this rule set from every other. Internal. */
    public String id() {
        return name + version;
    }

    /** Returns the rule set with this {@link #id()}. Internal. */
    public static Optional<RuleSet> ofId(String id) {
        return ALL.stream().filter(rules -> rules.id().equals(id)).findFirst();
    }
}
