package wellplayed.tetris.bot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** The best nodes of one depth, up to a given width. Of nodes with the same fingerprint, only the best is kept. */
final class Beam {
    private final int width;

    /** The worst node is at the head. A node that a better duplicate has replaced stays in the queue until it gets there. */
    private final Queue<Entry> queue = new PriorityQueue<>((one, other) -> Node.ORDER.compare(other.node, one.node));

    private final Map<Long, Entry> byFingerprint = new HashMap<>();
    private int leastValue = Integer.MIN_VALUE;

    Beam(int width) {
        this.width = width;
    }

    /** Keeps a copy of the node, if it is among the best. */
    void offer(Node node) {
        if (admits(node.value)) {
            keep(node);
        }
    }

    /** Tells whether a node of this value could be among the best. */
    boolean admits(int value) {
        return value >= leastValue;
    }

    private void keep(Node node) {
        Long fingerprint = node.fingerprint();
        Entry duplicate = byFingerprint.get(fingerprint);
        if (duplicate != null) {
            if (Node.ORDER.compare(duplicate.node, node) <= 0) {
                return;
            }
            duplicate.isReplaced = true;
        }
        Entry entry = new Entry(node.copy(), fingerprint);
        byFingerprint.put(fingerprint, entry);
        queue.add(entry);
        if (byFingerprint.size() > width) {
            byFingerprint.remove(worst().fingerprint);
            queue.remove();
            leastValue = worst().node.value;
        }
    }

    private Entry worst() {
        while (queue.element().isReplaced) {
            queue.remove();
        }
        return queue.element();
    }

    Beam merge(Beam other) {
        other.bestFirst().forEach(this::offer);
        return this;
    }

    List<Node> bestFirst() {
        List<Node> nodes = new ArrayList<>(queue.size());
        for (Entry entry : queue) {
            if (!entry.isReplaced) {
                nodes.add(entry.node);
            }
        }
        nodes.sort(Node.ORDER);
        return nodes;
    }

    private static final class Entry {
        final Node node;
        final Long fingerprint;
        boolean isReplaced;

        Entry(Node node, Long fingerprint) {
            this.node = node;
            this.fingerprint = fingerprint;
        }
    }
}
