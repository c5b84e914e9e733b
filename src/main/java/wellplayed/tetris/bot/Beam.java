package wellplayed.tetris.bot;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The best nodes of one depth, up to a given width. Of nodes with the same fingerprint, only the best is kept. */
final class Beam {
    private final int width;
    private final NavigableSet<Node> nodes = new TreeSet<>(Node.ORDER);
    private final Map<Long, Node> byFingerprint = new HashMap<>();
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
        Node duplicate = byFingerprint.get(fingerprint);
        if (duplicate != null) {
            if (Node.ORDER.compare(duplicate, node) <= 0) {
                return;
            }
            nodes.remove(duplicate);
        }
        Node copy = node.copy();
        byFingerprint.put(fingerprint, copy);
        nodes.add(copy);
        if (nodes.size() > width) {
            byFingerprint.remove(requireNonNull(nodes.pollLast()).fingerprint());
            leastValue = nodes.last().value;
        }
    }

    Beam merge(Beam other) {
        other.nodes.forEach(this::offer);
        return this;
    }

    List<Node> bestFirst() {
        return List.copyOf(nodes);
    }
}
