package wellplayed.tetris.tetrio;

import java.util.EnumSet;
import java.util.Set;
import wellplayed.tetris.game.RuleDifference;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;

/** Compares a game's options with those of the league of 2026, which our league rules follow. */
final class Differences {
    private static final int CHARGE_AT = 4;
    private static final int CHARGE_BASE = 3;
    private static final Options.AllClear ALL_CLEAR = new Options.AllClear(5, 1, true, false);
    private static final Options.Growing MULTIPLIER = new Options.Growing(1, 0.008, 10_800);
    private static final int OPENER_PIECES = 14;
    private static final int GARBAGE_TRAVEL = 20;
    private static final int GARBAGE_CAP = 8;

    private Differences() {}

    /** Returns the differences that matter in this mode. Without a rival, the rules of attacking do not. */
    static Set<RuleDifference> of(Options options, Mode mode) {
        Set<RuleDifference> found = EnumSet.noneOf(RuleDifference.class);
        for (RuleDifference way : RuleDifference.values()) {
            if (differs(way, options, mode.hasRival())) {
                found.add(way);
            }
        }
        return found;
    }

    private static boolean differs(RuleDifference way, Options options, boolean rival) {
        return switch (way) {
            case SPINS -> options.movement.spins() != Options.Spins.ALL_MINI_PLUS;
            case BACK_TO_BACK -> rival && !hasLeagueChain(options.attacks);
            case PERFECT_CLEAR -> rival && !options.attacks.allClear().equals(ALL_CLEAR);
            case GARBAGE -> rival && !(hasLeagueAttacks(options.attacks) && hasLeagueEntry(options.garbage));
            case HALF_TURNS -> !options.movement.halfTurn();
            case LEVELS -> options.levels.isPresent();
            case PREVIEWS -> options.queue.previews() != RuleSet.LEAGUE.previews();
            case HOLD -> !options.queue.hold();
        };
    }

    private static boolean hasLeagueChain(Options.Attacks attacks) {
        return !attacks.chaining()
                && attacks.charging()
                && attacks.chargeAt() == CHARGE_AT
                && attacks.chargeBase() == CHARGE_BASE;
    }

    private static boolean hasLeagueAttacks(Options.Attacks attacks) {
        return attacks.digBonus()
                && attacks.openerPieces() == OPENER_PIECES
                && attacks.multiplier().equals(MULTIPLIER);
    }

    private static boolean hasLeagueEntry(Options.Garbage garbage) {
        return garbage.travel() == GARBAGE_TRAVEL
                && garbage.cap() == GARBAGE_CAP
                && garbage.changeBetween() >= 1
                && garbage.changeWithin() <= 0
                && !garbage.continuous();
    }
}
