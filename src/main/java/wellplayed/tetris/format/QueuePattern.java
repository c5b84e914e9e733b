package wellplayed.tetris.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.text.Errors;

/**
 * A pattern that describes many queues. Its parts are joined by commas: {@code T} is one brick, {@code *p4} is any four
 * different bricks, {@code [SZO]p2} is any two of those three, and {@code [IJL]!} is all three in any order.
 */
public final class QueuePattern {
    private static final int MAX_QUEUES = 1_000_000;

    /** The longest queue: 15 bricks for a six-row perfect clear, and one to hold. */
    private static final int MAX_BRICKS = 16;

    private static final Pattern PART = Pattern.compile("(\\*|\\[\\w{1,7}]|\\w)(?:P(\\d)|(!))?");

    /** For each part, all the sequences of bricks that it allows. */
    private final List<List<List<Shape>>> parts;

    private QueuePattern(List<List<List<Shape>>> parts) {
        this.parts = parts;
    }

    /** Parses a pattern. Throws {@link IllegalArgumentException} if it is invalid or exceeds the limits. */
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
        return orders(List.of(), choices, count).toList();
    }

    /** Returns every sequence of {@code count} different choices that starts with {@code prefix}. */
    private static Stream<List<Shape>> orders(List<Shape> prefix, List<Shape> choices, int count) {
        if (prefix.size() == count) {
            return Stream.of(prefix);
        }
        return choices.stream()
                .filter(shape -> !prefix.contains(shape))
                .map(shape -> Stream.concat(prefix.stream(), Stream.of(shape)).toList())
                .flatMap(longer -> orders(longer, choices, count));
    }

    /** Returns the number of queues. */
    public int size() {
        return parts.stream().mapToInt(List::size).reduce(1, Math::multiplyExact);
    }

    /** Returns the queue with this index, from 0 to {@code size() - 1}. */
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
