package wellplayed.tetris.tetrio;

import java.util.ArrayList;
import java.util.List;
import wellplayed.text.Text;

/**
 * How a simulation differs from what its file records. TETR.IO's rules change without notice, so this comparison is the
 * only guard against showing a game that did not happen.
 *
 * @param errors a clause for each difference that shows that the game went astray
 * @param warnings a clause for each minor figure that differs
 */
record Check(List<String> errors, List<String> warnings) {
    static Check of(ReplayGame game, Stats simulated, Board board) {
        Check check = new Check(new ArrayList<>(), new ArrayList<>());
        Stats recorded = game.stats();
        for (Stat stat : Stat.values()) {
            boolean compared = recorded.has(stat) && (game.options().hasGarbage || !stat.needsGarbage());
            if (compared && recorded.get(stat) != simulated.get(stat)) {
                String name = Text.of("tetrio.stat", stat);
                String clause = Text.get("tetrio.check.figure", name, simulated.get(stat), recorded.get(stat));
                (stat.isMinor() ? check.warnings : check.errors).add(clause);
            }
        }
        if (!game.board().isEmpty() && !game.board().equals(board.rows())) {
            check.errors.add(Text.get("tetrio.check.board"));
        }
        return check;
    }

    boolean passes() {
        return errors.isEmpty();
    }

    boolean isExact() {
        return passes() && warnings.isEmpty();
    }
}
