package wellplayed.tetris.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wellplayed.tetris.brick.Shape;
import wellplayed.text.Errors;

/** A set of queues in few letters: {@code T}, {@code *p4}, {@code [SZO]p2} and {@code [IJL]!}, joined by commas. */
public final class QueuePattern {
    /** The most queues that a pattern may stand for. */
    static final int MAX_QUEUES = 1_000_000;

    /** The most bricks of its queues: a perfect clear of six rows, and one to hold. */
    public static final int MAX_BRICKS = 16;

    private static final Pattern PART = Pattern.compile("(\\*|\\[\\w{1,7}]|\\w)(?:P(\\d)|(!))?");

    private final List<List<List<Shape>>> parts;

    private QueuePattern(List<List<List<Shape>>> parts) {
        this.parts = parts;
    }

    /** Reads a pattern, and refuses one that is wrong or beyond the limits before any queue is made. */
    public static QueuePattern parse(String text) {
        List<List<List<Shape>>> parts = new ArrayList<>();
        long queues = 1;
        int bricks = 0;
        for (String part : Notation.words(text).collect(Collectors.joining()).split(",", -1)) {
            List<List<Shape>> orders = parsePart(part);
            parts.add(orders);
            queues *= orders.size();
            bricks += orders.get(0).size();
            if (queues > MAX_QUEUES || bricks > MAX_BRICKS) {
                throw Errors.invalid("error.pattern.tooLarge", MAX_QUEUES, MAX_BRICKS);
            }
        }
        return new QueuePattern(parts);
    }

    private static List<List<Shape>> parsePart(String part) {
        Matcher match = PART.matcher(part.toUpperCase(Locale.ROOT));
        if (!match.matches()) {
            throw Errors.invalid("error.pattern.part", part);
        }
        List<Shape> choices = match.group(1).equals("*")
                ? Shape.ALL
                : Notation.parseQueue(match.group(1).replaceAll("\\W", ""));
        int count = match.group(2) != null ? Integer.parseInt(match.group(2)) : part.endsWith("!") ? choices.size() : 1;
        if (Set.copyOf(choices).size() < choices.size() || count < 1 || count > choices.size()) {
            throw Errors.invalid("error.pattern.count", part);
        }
        List<List<Shape>> orders = new ArrayList<>();
        addOrders(new ArrayList<>(), choices, count, orders);
        return orders;
    }

    private static void addOrders(List<Shape> begun, List<Shape> choices, int count, List<List<Shape>> orders) {
        if (begun.size() == count) {
            orders.add(List.copyOf(begun));
            return;
        }
        for (Shape shape : choices) {
            if (!begun.contains(shape)) {
                begun.add(shape);
                addOrders(begun, choices, count, orders);
                begun.remove(shape);
            }
        }
    }

    /** Returns the number of queues. */
    public int size() {
        return parts.stream().mapToInt(List::size).reduce(1, Math::multiplyExact);
    }

    /** Returns one of the queues, counting from 0. */
    public List<Shape> queue(int number) {
        List<Shape> queue = new ArrayList<>();
        int rest = number;
        for (int part = parts.size() - 1; part >= 0; part--) {
            queue.addAll(0, parts.get(part).get(rest % parts.get(part).size()));
            rest /= parts.get(part).size();
        }
        return queue;
    }
}
