package wellplayed.tetris.bot;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

/** A search position, linked to the positions before it. A search reuses one as scratch and copies those it keeps. */
final class Node {
    /** Orders nodes best first. No two nodes of a depth compare equal, so the threads cannot affect the result. */
    static final Comparator<Node> ORDER = (one, other) -> one.value != other.value
            ? Integer.compare(other.value, one.value)
            : Long.compare(one.tieBreak, other.tieBreak);

    final Bitboard board;

    @Nullable
    Node parent;

    int packed;

    /** The brick that can be played instead of the next: the held one, or else the falling one. Null without hold. */
    @Nullable
    Shape reserve;

    Streak streak = Streak.NONE;

    /** How many of the lowest rows are garbage, in any mode. */
    int garbage;

    int toDig;
    int rowsLeft;
    boolean ended;

    /** The rows of attack, and the points at level 1, that the placements since the root have earned. */
    int attack;

    int points;

    /** The rows of a rival's garbage that wait to rise. Only a {@link PlayOn} follows them. */
    int waiting;

    /** The most of those that can rise after the next brick. */
    int mayRise = Rivalry.MAX_ROWS_PER_LOCK;

    /** The rows that have risen but are not on the board, because their holes are not known yet. */
    int risen;

    /** The score of the placements that led here. Adding the evaluation of the stack gives {@link #value}. */
    int reward;

    int value;

    /** The order in which a single thread would generate the nodes of this depth. */
    long tieBreak;

    Node(Bitboard board) {
        this.board = board;
    }

    Node copy() {
        Node copy = new Node(board.copy());
        copy.parent = parent;
        copy.packed = packed;
        copy.reserve = reserve;
        copy.streak = streak;
        copy.garbage = garbage;
        copy.toDig = toDig;
        copy.rowsLeft = rowsLeft;
        copy.ended = ended;
        copy.attack = attack;
        copy.points = points;
        copy.waiting = waiting;
        copy.mayRise = mayRise;
        copy.risen = risen;
        copy.reward = reward;
        copy.value = value;
        copy.tieBreak = tieBreak;
        return copy;
    }

    /** Returns a hash of the board, reserve, combo and B2B state, by which duplicate positions are found. */
    long fingerprint() {
        int held = reserve == null ? 0 : reserve.ordinal() + 1;
        long comboAndHold = streak.combo() * (Shape.ALL.size() + 1L) + held;
        return board.fingerprint((comboAndHold * 2 + (streak.isBackToBackReady() ? 1 : 0)) << Integer.SIZE);
    }

    /** Returns a hash of all that the scores of this node's children depend on, if they place a shape, apart from their reserve. */
    long stateHash(Shape placed) {
        int[] state = {
            placed.ordinal(), streak.combo(), streak.hardClears(), garbage, toDig, rowsLeft, waiting, mayRise, risen
        };
        long hash = 0;
        for (int part : state) {
            hash = (hash + part) * Bitboard.HASH_MULTIPLIER;
        }
        return board.fingerprint(hash);
    }

    List<Placement> line() {
        Deque<Placement> line = new ArrayDeque<>();
        for (Node node = this; node.parent != null; node = node.parent) {
            line.push(PackedPlacement.toPlacement(node.packed));
        }
        return List.copyOf(line);
    }
}
