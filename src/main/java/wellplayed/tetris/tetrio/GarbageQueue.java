package wellplayed.tetris.tetrio;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;

/**
 * The garbage between two players in TETR.IO, as one of them sees it.
 *
 * <p>An attack of the rival first crosses this player's attacks that are still in flight. What is left waits as a
 * packet. Some frames after the server has confirmed it, the packet is ready, and it rises at the next lock that clears
 * nothing. Until then, this player's attacks cancel it. Under continuous entry, that lock puts the rows in a line
 * instead, from which they rise one at a time.
 */
final class GarbageQueue {
    private static final int NEVER = Integer.MAX_VALUE;

    private final Options options;
    private final Options.Garbage rules;
    private final Variants variants;
    private final Stats stats;
    private final Holes holes;
    private final Deque<Packet> incoming = new ArrayDeque<>();
    private final Deque<Packet> outgoing = new ArrayDeque<>();

    /** The hole of each row in the line of continuous garbage. */
    private final Deque<Integer> line = new ArrayDeque<>();

    private int lineMovesAt;
    private int packetsSent;
    private int waiting;

    /** The frame number at the end of the last frame. Packets become ready only then. */
    private int clock;

    GarbageQueue(Options options, Variants variants, Stats stats) {
        this.options = options;
        this.rules = options.garbage;
        this.variants = variants;
        this.stats = stats;
        holes = new Holes(options, variants);
    }

    /** Returns the rows that have arrived and have neither risen nor been cancelled. */
    int waiting() {
        return waiting;
    }

    /** Takes an attack of the rival, and returns how many of its rows are left to wait. */
    int receive(Event.Attack attack) {
        boolean crosses = rules.crosses() && attack.acknowledged() != Event.Attack.UNKNOWN;
        int rows = crosses ? cross(attack) : attack.rows();
        if (rows > 0) {
            incoming.add(new Packet(attack.id(), rows, attack.column()));
            waiting += rows;
        }
        if (waiting > Limits.GARBAGE_ROWS) {
            throw new Refusal("tetrio.limit.garbage", Limits.GARBAGE_ROWS);
        } else if (incoming.size() > Limits.PACKETS) {
            throw new Refusal("tetrio.limit.packets", Limits.PACKETS);
        }
        return rows;
    }

    /** Lets an attack and those that the rival had not yet seen wear each other down. Returns the rows left of it. */
    private int cross(Event.Attack attack) {
        while (!outgoing.isEmpty() && outgoing.element().id <= attack.acknowledged()) {
            outgoing.remove();
        }
        int rows = attack.rows();
        while (rows > 0 && !outgoing.isEmpty()) {
            rows -= outgoing.element().take(rows);
            if (outgoing.element().rows == 0) {
                outgoing.remove();
            }
        }
        return rows;
    }

    void confirm(int id, int frame) {
        for (Packet packet : incoming) {
            if (packet.id == id) {
                packet.readyAt = Math.max(frame + rules.travel(), clock + 1);
                stats.add(Stat.RECEIVED, packet.rows);
                return;
            }
        }
    }

    /** Cancels waiting rows with an attack of this player, and returns how many rows are left to send. */
    int fire(int rows) {
        if (rows <= 0) {
            return 0;
        }
        stats.add(Stat.ATTACK, rows);
        int sent = Math.max(0, rows - waiting);
        cancel(waiting > rows && waiting >= stats.get(Stat.SENT) && isInOpener() ? 2 * rows : rows);
        if (sent > 0) {
            stats.add(Stat.SENT, sent);
            outgoing.add(new Packet(++packetsSent, sent, Event.Attack.UNKNOWN));
        }
        return sent;
    }

    private boolean isInOpener() {
        long piecesLeft = options.attacks.openerPieces() - stats.get(Stat.PIECES);
        return piecesLeft > 0 || (piecesLeft == 0 && !variants.applies(Variant.SHORT_OPENER));
    }

    private void cancel(int rows) {
        int left = Math.min(rows, waiting);
        waiting -= left;
        for (; left > 0 && !line.isEmpty(); left--) {
            line.remove();
        }
        while (left > 0) {
            left -= incoming.element().take(left);
            if (incoming.element().rows == 0) {
                incoming.remove();
                holes.packetCancelled();
            }
        }
    }

    /** A piece has cleared lines, which holds up continuous garbage. */
    void pause(int frame) {
        lineMovesAt = Math.max(lineMovesAt, frame + rules.pause());
    }

    /** A piece has cleared nothing. Returns the hole of each row that rises at once. */
    List<Integer> letIn(int frame) {
        List<Integer> rows = takeReadyRows();
        if (!rules.continuous() || rows.isEmpty()) {
            waiting -= rows.size();
            return rows;
        }
        if (line.isEmpty() || variants.applies(Variant.LOCK_DELAYS_RISING_ROWS)) {
            lineMovesAt = Math.max(lineMovesAt, frame + rules.interval());
        }
        line.addAll(rows);
        return List.of();
    }

    private List<Integer> takeReadyRows() {
        List<Integer> rows = new ArrayList<>();
        Iterator<Packet> packets = incoming.iterator();
        while (packets.hasNext() && rows.size() < rules.cap()) {
            Packet packet = packets.next();
            if (packet.readyAt <= clock) {
                for (int count = packet.take(rules.cap() - rows.size()); count > 0; count--) {
                    rows.add(holes.next(packet.column));
                }
                if (packet.rows == 0) {
                    packets.remove();
                    holes.packetEntered();
                }
            }
        }
        return rows;
    }

    /** Ends a frame, and returns the hole of the row of continuous garbage that rises now, if one does. */
    OptionalInt endFrame(int frame) {
        clock = frame;
        if (line.isEmpty() || frame < lineMovesAt) {
            return OptionalInt.empty();
        }
        lineMovesAt = frame + rules.interval();
        waiting--;
        return OptionalInt.of(line.remove());
    }

    /** What is left of one attack. */
    private static final class Packet {
        final int id;
        final int column;
        int rows;
        int readyAt = NEVER;

        Packet(int id, int rows, int column) {
            this.id = id;
            this.rows = rows;
            this.column = column;
        }

        /** Removes up to this many rows, and returns how many it removed. */
        int take(int wanted) {
            int taken = Math.min(wanted, rows);
            rows -= taken;
            return taken;
        }
    }
}
