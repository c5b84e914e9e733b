package wellplayed.tetris.format;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.text.Errors;

/**
 * A description of many queues, in the notation of solution-finder.
 *
 * <p>A pattern is a row of parts, with or without commas between them: {@code T} is one brick, {@code *p4} is any four
 * different bricks, {@code [SZO]p2} is any two of those three, {@code [IJL]!} is all three in any order, and {@code [^TI]}
 * is any brick but those. A semicolon or a line break separates whole patterns, and {@code #} starts a comment.
 */
public final class QueuePattern {
    /** The most bricks in a queue. */
    public static final int MAX_BRICKS = 1000;

    /** The most queues that can be listed, and the most bricks in each: 15 for six rows, and one to hold. */
    private static final int MAX_QUEUES = 1_000_000;

    private static final int MAX_LISTED_BRICKS = 16;

    /** A listed queue is a number with three bits for each brick, the first brick highest. */
    private static final int BRICK_BITS = 3;

    private static final long BRICK_MASK = (1 << BRICK_BITS) - 1;

    private static final Pattern PART = Pattern.compile(
            "(?:(?<any>\\*)|\\[(?<not>\\^?)(?<letters>[^\\[\\]]{0,14})]|(?<letter>\\p{L}))(?:P(?<count>\\d{1,9})|!)?");
    private static final Pattern QUIZ = Pattern.compile("(?m)^\\h*+#Q=\\[(\\w?)]\\((\\w?)\\)");
    private static final Pattern COMMENT = Pattern.compile("#.*");

    /** A line break after a comma, or before one, only wraps a long pattern. */
    private static final Pattern WRAP = Pattern.compile(",\n++|(?<!\n)\n++,");

    private static final int SHOWN_LETTERS = 20;

    private final List<List<Part>> patterns;

    private QueuePattern(List<List<Part>> patterns) {
        this.patterns = patterns;
    }

    /** Splits a text into its patterns, without their spaces and comments. */
    private static Stream<String> split(String text) {
        String lines = COMMENT.matcher(QUIZ.matcher(text).replaceAll("$1$2"))
                .replaceAll("")
                .lines()
                .map(line -> Notation.words(line).collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
        return Stream.of(WRAP.matcher(lines).replaceAll(",").split("[;\n]", -1))
                .map(pattern -> pattern.replaceAll("^['\"]|['\"]$", ""))
                .filter(pattern -> !pattern.isEmpty());
    }

    /** Rewrites the patterns of several lines as one line with the same meaning. */
    public static String oneLine(String text) {
        return split(text).collect(Collectors.joining("; "));
    }

    /** Parses one or more patterns. Throws an {@link IllegalArgumentException} that names the fault, if there is one. */
    public static QueuePattern parse(String text) {
        List<List<Part>> patterns = split(text).map(QueuePattern::parseParts).toList();
        if (patterns.isEmpty()) {
            throw Errors.invalid("error.pattern.empty");
        }
        return new QueuePattern(patterns);
    }

    private static List<Part> parseParts(String typed) {
        List<Part> parts = new ArrayList<>();
        String pattern = typed.toUpperCase(Locale.ROOT);
        Matcher match = PART.matcher(pattern);
        int bricks = 0;
        for (int next = 0; next < pattern.length(); ) {
            if (!match.region(next, pattern.length()).lookingAt()) {
                String rest = pattern.substring(next, Math.min(pattern.length(), next + SHOWN_LETTERS));
                throw Errors.invalid("error.pattern.part", rest);
            }
            Part part = parsePart(match);
            parts.add(part);
            bricks += part.count;
            if (bricks > MAX_BRICKS) {
                throw Errors.invalid("error.pattern.tooLong", MAX_BRICKS);
            }
            next = match.end() + (pattern.startsWith(",", match.end()) ? 1 : 0);
        }
        return parts;
    }

    private static Part parsePart(Matcher match) {
        List<Shape> named = Notation.parseQueue(
                Objects.toString(match.group("letters"), Objects.toString(match.group("letter"), "")));
        boolean isAllBut = match.group("any") != null || "^".equals(match.group("not"));
        List<Shape> choices = isAllBut
                ? Shape.ALL.stream().filter(shape -> !named.contains(shape)).toList()
                : named;
        String number = match.group("count");
        int count = number != null ? Integer.parseInt(number) : match.group().endsWith("!") ? choices.size() : 1;
        if (Set.copyOf(named).size() < named.size()) {
            throw Errors.invalid("error.pattern.twice", match.group().replace('P', 'p'));
        } else if (count < 1 || count > choices.size()) {
            throw Errors.invalid("error.pattern.count", match.group().replace('P', 'p'), count, choices.size());
        }
        return new Part(choices, count);
    }

    /** Draws one of the queues. Each is as likely as any other, unless several of the patterns have it. */
    public List<Shape> random(Random random) {
        double point = random.nextDouble()
                * patterns.stream().mapToDouble(QueuePattern::sizeOf).sum();
        int index = 0;
        while (index < patterns.size() - 1 && point >= sizeOf(patterns.get(index))) {
            point -= sizeOf(patterns.get(index++));
        }
        List<Shape> queue = new ArrayList<>();
        for (Part part : patterns.get(index)) {
            List<Shape> shuffled = new ArrayList<>(part.choices);
            Collections.shuffle(shuffled, random);
            queue.addAll(shuffled.subList(0, part.count));
        }
        return queue;
    }

    /** Tells whether it describes more than one queue. */
    public boolean isRandom() {
        return patterns.size() > 1 || sizeOf(patterns.get(0)) > 1;
    }

    /**
     * Lists the queues. If there are several patterns, their queues are cut to the bricks that can matter, so that one
     * which two patterns share counts once.
     *
     * @param usable how many bricks of a queue can matter
     * @throws IllegalArgumentException if the queues are too many or too long
     */
    public List<List<Shape>> queues(int usable) {
        if (patterns.stream().mapToDouble(QueuePattern::sizeOf).sum() > MAX_QUEUES
                || patterns.stream().anyMatch(parts -> lengthOf(parts) > MAX_LISTED_BRICKS)) {
            throw Errors.invalid("error.pattern.tooLarge", MAX_QUEUES, MAX_LISTED_BRICKS);
        }
        long[] codes = patterns.size() == 1
                ? codesOf(patterns.get(0))
                : patterns.stream()
                        .flatMapToLong(parts -> LongStream.of(codesOf(parts))
                                .map(code ->
                                        code >>> (BRICK_BITS * Math.max(0, lengthOf(parts) - Math.max(1, usable)))))
                        .distinct()
                        .toArray();
        return new Queues(codes);
    }

    private static long[] codesOf(List<Part> parts) {
        long[] codes = {0};
        for (Part part : parts) {
            long[] starts = codes;
            LongStream.Builder orders = LongStream.builder();
            part.addOrders(0, 0, orders);
            long[] ends = orders.build().toArray();
            codes = new long[starts.length * ends.length];
            Arrays.setAll(codes, i -> starts[i / ends.length] << (BRICK_BITS * part.count) | ends[i % ends.length]);
        }
        return codes;
    }

    private static double sizeOf(List<Part> parts) {
        return parts.stream()
                .flatMapToInt(part -> IntStream.range(0, part.count).map(taken -> part.choices.size() - taken))
                .asDoubleStream()
                .reduce(1, (product, choices) -> product * choices);
    }

    private static int lengthOf(List<Part> parts) {
        return parts.stream().mapToInt(Part::count).sum();
    }

    /** So many different bricks from some choices, in any order. */
    private record Part(List<Shape> choices, int count) {
        /** Adds the codes of the orders that begin with a code. {@code taken} has a bit for each of its shapes. */
        void addOrders(long code, int taken, LongStream.Builder orders) {
            if (Integer.bitCount(taken) == count) {
                orders.add(code);
                return;
            }
            for (Shape shape : choices) {
                if ((taken >>> shape.ordinal() & 1) == 0) {
                    addOrders(code << BRICK_BITS | (shape.ordinal() + 1), taken | 1 << shape.ordinal(), orders);
                }
            }
        }
    }

    /** A list that keeps its queues as numbers, since a million lists would fill the heap. */
    private static final class Queues extends AbstractList<List<Shape>> {
        private final long[] codes;

        Queues(long[] codes) {
            this.codes = codes;
        }

        @Override
        public List<Shape> get(int index) {
            Deque<Shape> queue = new ArrayDeque<>();
            for (long code = codes[index]; code != 0; code >>>= BRICK_BITS) {
                queue.push(Shape.ALL.get((int) (code & BRICK_MASK) - 1));
            }
            return List.copyOf(queue);
        }

        @Override
        public int size() {
            return codes.length;
        }
    }
}
