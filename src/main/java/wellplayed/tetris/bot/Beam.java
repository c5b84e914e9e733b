package wellplayed.tetris.bot;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The best so many nodes of one depth. Of those from which the same play follows, only the best is kept. */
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
        if (node.value >= leastValue) {
            keep(node);
        }
    }

    private void keep(Node node) {
        Long fingerprint = node.fingerprint();
        Node twin = byFingerprint.get(fingerprint);
        if (twin != null) {
            if (Node.ORDER.compare(twin, node) <= 0) {
                return;
            }
            nodes.remove(twin);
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
