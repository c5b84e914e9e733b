package wellplayed.tetris.tetrio;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/**
 * Says which of TETR.IO's rules the simulator covers. An option that is not named here is taken to be harmless, as most
 * are about sounds and looks. If it is not, the game will differ from its recorded figures, and be refused for that.
 */
final class Coverage {
    private static final int FIRST_VERSION = 15;
    static final int LAST_VERSION = 19;

    /** Options that are refused if they are on, each with the key of its reason. */
    private static final List<Map.Entry<String, String>> MUST_BE_OFF = List.of(
            Map.entry("zenith", "tetrio.rules.quickPlay"),
            Map.entry("are", "tetrio.rules.entryDelay"),
            Map.entry("lineclear_are", "tetrio.rules.clearDelay"),
            Map.entry("usebombs", "tetrio.rules.bombs"),
            Map.entry("map", "tetrio.rules.map"),
            Map.entry("stock", "tetrio.rules.stock"),
            Map.entry("can_undo", "tetrio.rules.undo"),
            Map.entry("infinite_hold", "tetrio.rules.infiniteHold"),
            Map.entry("infinitehold", "tetrio.rules.infiniteHold"),
            Map.entry("infinite_movement", "tetrio.rules.infiniteMovement"),
            Map.entry("infinitemovement", "tetrio.rules.infiniteMovement"));

    private static final List<Choice> CHOICES = List.of(
            new Choice("bagtype", Set.of("7-bag", "7bag"), "tetrio.rules.bag"),
            new Choice("kickset", Set.of("SRS+"), "tetrio.rules.kicks"),
            new Choice("survivalmode", Set.of("none", ""), "tetrio.rules.survival"),
            new Choice("combotable", Set.of("multiplier"), "tetrio.rules.comboTable"),
            new Choice("roundmode", Set.of("down"), "tetrio.rules.rounding"),
            new Choice("spinbonuses", Set.of("T-spins", "all-mini", "all-mini+"), "tetrio.rules.spins"));

    private static final Set<String> COVERED_MESSINESS = Set.of("messiness_change", "messiness_inner");

    /** Options that are not simulated, and that change only some games, with their usual values. */
    private static final Map<String, String> DOUBTFUL = new TreeMap<>(Map.ofEntries(
            Map.entry("allclears", "true"),
            Map.entry("b2bextras", "false"),
            Map.entry("cancelmultiplier", "1"),
            Map.entry("garbageabsolutecap", "0"),
            Map.entry("garbageattackcap", "0"),
            Map.entry("garbageblocking", "combo blocking"),
            Map.entry("garbagecapincrease", "0"),
            Map.entry("garbagefavor", "0"),
            Map.entry("garbagephase", "0"),
            Map.entry("garbagequeue", "false"),
            Map.entry("inverted", "false"),
            Map.entry("masterlevels", "false"),
            Map.entry("receivemultiplier", "1"),
            Map.entry("room_handling", "false")));

    private Coverage() {}

    /** Throws a {@link Refusal} if the options name a rule that is not covered. */
    static void require(Values options) {
        for (Map.Entry<String, String> rule : MUST_BE_OFF) {
            if (options.flag(rule.getKey(), false)) {
                throw new Refusal(rule.getValue());
            }
        }
        for (Choice choice : CHOICES) {
            String chosen = options.text(choice.option(), "");
            if (options.has(choice.option()) && !choice.covered().contains(chosen)) {
                throw new Refusal(choice.reasonKey(), chosen);
            }
        }
        double version = options.number("version", LAST_VERSION);
        if (version < FIRST_VERSION || version > LAST_VERSION) {
            throw new Refusal("tetrio.rules.version", options.text("version", ""), FIRST_VERSION, LAST_VERSION);
        }
        requireStandardBoard(options);
        requireStandardGarbage(options);
    }

    private static void requireStandardBoard(Values options) {
        double width = options.number("boardwidth", Setup.COLS);
        double height = options.number("boardheight", Setup.ROWS);
        if (width != Setup.COLS || height != Setup.ROWS) {
            throw new Refusal("tetrio.rules.board", (long) width, (long) height);
        } else if (options.number("boardbuffer", Well.HIDDEN_ROWS) != Well.HIDDEN_ROWS) {
            throw new Refusal("tetrio.rules.buffer", options.text("boardbuffer", ""));
        }
    }

    private static void requireStandardGarbage(Values options) {
        if (options.number("garbageholesize", 1) != 1) {
            throw new Refusal("tetrio.rules.wideHoles");
        }
        String entry = options.text("garbageentry", "instant");
        if (options.flag("hasgarbage", false) && !entry.equals("instant") && !entry.equals("continuous")) {
            throw new Refusal("tetrio.rules.garbageEntry", entry);
        }
        for (String name : options.names()) {
            if (name.startsWith("messiness_") && !COVERED_MESSINESS.contains(name) && options.flag(name, false)) {
                throw new Refusal("tetrio.rules.messiness");
            }
        }
    }

    /** Returns an option that is not simulated and has an unusual value, which may explain why a game differs. */
    static Optional<String> doubtfulOption(Values options) {
        for (Map.Entry<String, String> usual : DOUBTFUL.entrySet()) {
            if (!options.text(usual.getKey(), usual.getValue()).equals(usual.getValue())) {
                return Optional.of(usual.getKey());
            }
        }
        return Optional.empty();
    }

    /** An option that is refused unless it has one of the covered values. */
    private record Choice(String option, Set<String> covered, String reasonKey) {}
}
