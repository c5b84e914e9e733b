package wellplayed.tetris.rules;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import wellplayed.tetris.rules.Goal.Measure;

/** A game mode: the rule sets that it allows, its goal and how it is ranked. More modes may be added. */
@SuppressWarnings("ImmutableEnumChecker") // The lists, records and sets here are immutable.
public enum Mode {
    /** The brief's game, which is played for points until the player tops out. */
    CLASSIC(List.of(RuleSet.CLASSIC), Goal.NONE, Trait.BY_SCORE),
    MARATHON(List.of(RuleSet.MODERN, RuleSet.LEAGUE), new Goal(Measure.LINES, 150), Trait.BY_SCORE),
    ENDLESS(List.of(RuleSet.MODERN, RuleSet.LEAGUE), Goal.NONE, Trait.BY_SCORE),
    SPRINT(List.of(RuleSet.MODERN, RuleSet.LEAGUE), new Goal(Measure.LINES, 40), Trait.BY_TIME, Trait.LEVEL_ONE),
    ULTRA(List.of(RuleSet.MODERN, RuleSet.LEAGUE), new Goal(Measure.STEPS, 7200), Trait.BY_SCORE, Trait.LEVEL_ONE),
    DIG(List.of(RuleSet.MODERN, RuleSet.LEAGUE), new Goal(Measure.GARBAGE_ROWS, 40), Trait.BY_TIME),
    /** Free play, which never ends and is not ranked. */
    PRACTICE(List.of(RuleSet.CLASSIC, RuleSet.MODERN, RuleSet.LEAGUE), Goal.NONE, Trait.PRACTICE),
    /** A game against a rival, in which clears send garbage. If both players reach the goal, it is a draw. */
    VERSUS(List.of(RuleSet.MODERN, RuleSet.LEAGUE), new Goal(Measure.BRICKS, 2000), Trait.LEVEL_ONE, Trait.RIVAL),
    SPRINT20(SPRINT, 20),
    SPRINT100(SPRINT, 100),
    DIG10(DIG, 10),
    DIG18(DIG, 18),
    DIG100(DIG, 100);

    private final List<RuleSet> rules;
    private final Goal goal;
    private final Set<Trait> traits;
    private final Mode family;

    Mode(List<RuleSet> rules, Goal goal, Trait... traits) {
        this.rules = rules;
        this.goal = goal;
        this.traits = Set.of(traits);
        this.family = this;
    }

    /** Creates another length of a race. It is a mode of its own, so that it has its own leaderboard. */
    Mode(Mode family, int length) {
        this.rules = family.rules;
        this.goal = new Goal(family.goal.measure(), length);
        this.traits = family.traits;
        this.family = family;
    }

    /** Returns the mode with this {@link #id()}. */
    public static Optional<Mode> ofId(String id) {
        return Arrays.stream(values()).filter(mode -> mode.id().equals(id)).findFirst();
    }

    /** Returns the modes that have a leaderboard. */
    public static List<Mode> ranked() {
        return Arrays.stream(values())
                .filter(mode -> mode.isRace() || mode.traits.contains(Trait.BY_SCORE))
                .toList();
    }

    /** Returns those modes without the other lengths of the races. Internal. */
    public static List<Mode> rankedFamilies() {
        return ranked().stream().filter(mode -> mode.family == mode).toList();
    }

    /** Returns the usual length of this mode: {@link #SPRINT} for every sprint, {@link #DIG} for every dig. Internal. */
    public Mode family() {
        return family;
    }

    /** Returns all the lengths of this mode, the shortest first. Internal. */
    public List<Mode> lengths() {
        return Arrays.stream(values())
                .filter(mode -> mode.family == family)
                .sorted(Comparator.comparingInt(mode -> mode.goal.amount()))
                .toList();
    }

    /** Returns the name that commands and files use. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the rule sets that this mode allows. The first is the default. */
    public List<RuleSet> rules() {
        return rules;
    }

    /** Returns the target that ends a game in this mode. Internal. */
    public Goal goal() {
        return goal;
    }

    /** Tells whether games are ranked by the time taken to reach the goal. */
    public boolean isRace() {
        return traits.contains(Trait.BY_TIME);
    }

    /** Tells whether this is practice, where the position may be edited and the player cannot top out. */
    public boolean isPractice() {
        return traits.contains(Trait.PRACTICE);
    }

    /** Tells whether the mode is played against an opponent, who has a second game. */
    public boolean hasRival() {
        return traits.contains(Trait.RIVAL);
    }

    public boolean staysAtLevelOne() {
        return traits.contains(Trait.LEVEL_ONE);
    }

    private enum Trait {
        BY_SCORE,
        BY_TIME,
        LEVEL_ONE,
        PRACTICE,
        RIVAL
    }
}
