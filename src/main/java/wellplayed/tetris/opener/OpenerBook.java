package wellplayed.tetris.opener;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.opener.Piece.Role;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Resources;

/** Knows the book moves, and names the opener that a player has built. It is safe to use from any thread. */
public final class OpenerBook {
    private static final List<Opener> OPENERS = OpenerFile.parse(Resources.text("openers.txt"));

    private OpenerBook() {}

    /** Returns every variant of every opener, each followed by its mirror image. */
    public static List<Opener> all() {
        return OPENERS;
    }

    /**
     * Returns an opener in which a placement is a book move. The stack and the placement must both be part of it, and
     * the bricks in view must be able to go on with it. The last book move is the opener's first spin, if it has one.
     * The first few bricks fit several openers, so use {@link #completedIn} for a name to show.
     *
     * @param placement a placement that is legal in the situation
     */
    public static Optional<Opener> continuedBy(Situation situation, Placement placement) {
        Stack stack = Stack.of(situation.well());
        if (!mayBeOpening(situation, stack)) {
            return Optional.empty();
        }
        Reach reach = new Reach(situation.rules());
        for (Opener opener : OPENERS) {
            List<Piece> standing = stack.piecesOf(opener);
            if (stack.amountsTo(standing.size())
                    && new Construction(opener, standing, stack.garbage(), reach).isContinuedBy(situation, placement)) {
                return Optional.of(opener);
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the opener whose first bag stands complete in a well, whatever else has been added. The T of its spin
     * and the piece that it keeps in the hold may be missing. Of several, the one with the most pieces in place wins.
     */
    public static Optional<Opener> completedIn(Well well) {
        if (!Bitboard.canHold(well)) {
            return Optional.empty();
        }
        Stack stack = Stack.of(well);
        return OPENERS.stream()
                .filter(opener -> stack.piecesOf(opener).containsAll(opener.pieces(Role.FIRST_BAG)))
                .max(Comparator.comparingInt(opener -> stack.piecesOf(opener).size()));
    }

    /** Tells whether the rules reward openers, and the stack can be whole bricks that began in an empty well. */
    private static boolean mayBeOpening(Situation situation, Stack stack) {
        int bricks = stack.cells() / TetrisBrick.SIZE;
        // Garbage may rise under a game's first bricks. A player who has dug down to it, or starts on it, is not
        // opening.
        boolean beganEmpty =
                stack.garbage() == 0 || (bricks > 0 && situation.counters().locked() <= bricks);
        return situation.rules().has(Property.ATTACK)
                && situation.counters().toDig() == 0
                && Bitboard.canHold(stack.well())
                && stack.amountsTo(bricks)
                && beganEmpty;
    }
}
