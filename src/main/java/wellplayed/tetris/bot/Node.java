package wellplayed.tetris.bot;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

/** A position of the search, with the line that led to it. A search fills one as scratch, and copies those it keeps. */
final class Node {
    /** The best first. No two nodes of a search are equal in it, so threads cannot change a result. */
    static final Comparator<Node> ORDER = (one, other) ->
            one.value != other.value ? Integer.compare(other.value, one.value) : Long.compare(one.birth, other.birth);

    final Bitboard board;

    @Nullable
    Node parent;

    int packed;

    /** The brick that can be played instead of the next: the held one, or else the falling one. Null without a hold. */
    @Nullable
    Shape reserve;

    Streak streak = Streak.NONE;
    int toDig;
    int rowsLeft;
    boolean ended;

    /** What the line's bricks have earned, and that plus the worth of the stack. */
    int earned;

    int value;

    /** Its place in the order in which one thread would meet the nodes of its depth. */
    long birth;

    Node(Bitboard board) {
        this.board = board;
    }

    Node copy() {
        Node copy = new Node(board.copy());
        copy.parent = parent;
        copy.packed = packed;
        copy.reserve = reserve;
        copy.streak = streak;
        copy.toDig = toDig;
        copy.rowsLeft = rowsLeft;
        copy.ended = ended;
        copy.earned = earned;
        copy.value = value;
        copy.birth = birth;
        return copy;
    }

    /** Returns a number that nodes share if the same play can follow from them. */
    long fingerprint() {
        int held = reserve == null ? 0 : reserve.ordinal() + 1;
        long comboAndHold = streak.combo() * (Shape.ALL.size() + 1L) + held;
        return board.fingerprint((comboAndHold * 2 + (streak.isBackToBackReady() ? 1 : 0)) << Integer.SIZE);
    }

    List<Placement> line() {
        Deque<Placement> line = new ArrayDeque<>();
        for (Node node = this; node.parent != null; node = node.parent) {
            line.push(PackedPlacement.toPlacement(node.packed));
        }
        return List.copyOf(line);
    }
}
