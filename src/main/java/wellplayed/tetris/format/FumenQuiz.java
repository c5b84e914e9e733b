package wellplayed.tetris.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wellplayed.tetris.brick.Shape;

/**
 * A parsed comment of the form {@code #Q=[HOLD](CURRENT)NEXT}. Any part may be empty.
 *
 * @param tail the text after the bricks. If it starts with {@code ;}, the rest becomes the comment once all are used
 */
record FumenQuiz(String hold, String current, String next, String tail) {
    private static final String MARK = "#Q=";
    private static final Pattern FORM =
            Pattern.compile(MARK + "\\[([IOTLJSZ]?)]\\(([IOTLJSZ]?)\\)(?<next>[IOTLJSZ]*+)(?<tail>.*)", Pattern.DOTALL);

    static Optional<FumenQuiz> parse(String comment) {
        if (!comment.startsWith(MARK)) {
            return Optional.empty();
        }
        Matcher parts = FORM.matcher(String.join("", Notation.words(comment).toList()));
        return parts.matches()
                ? Optional.of(new FumenQuiz(parts.group(1), parts.group(2), parts.group("next"), parts.group("tail")))
                : Optional.empty();
    }

    /** Returns the comment that the next page inherits. A quiz loses the brick that locked; other text is unchanged. */
    static String carry(String comment, Optional<Shape> locked) {
        return parse(comment)
                .map(quiz -> locked.map(shape -> quiz.without(shape.name())).orElse(quiz))
                .map(quiz -> quiz.withCurrent().toComment())
                .orElse(comment);
    }

    /** Tells whether all fumen programs agree on the result of {@link #carry}. They differ on unusual quizzes. */
    static boolean carriesPredictably(String comment) {
        return !comment.startsWith(MARK)
                || parse(comment)
                        .filter(quiz -> !quiz.current.isEmpty() && quiz.tail.isEmpty())
                        .isPresent();
    }

    /** Removes a played brick: the current one, the held one, or the next after a first hold. Others are ignored. */
    private FumenQuiz without(String used) {
        if (used.equals(current)) {
            return withQueue(hold, next);
        } else if (used.equals(hold)) {
            return withQueue(current, next);
        } else if (next.startsWith(used) && (hold.isEmpty() || current.isEmpty())) {
            return withQueue(hold + current, next.substring(1));
        }
        return this;
    }

    /** Returns this quiz with a current brick, taken from the hold or the queue if there is none. */
    private FumenQuiz withCurrent() {
        return current.isEmpty() ? withQueue("", hold + next) : this;
    }

    private FumenQuiz withQueue(String newHold, String queue) {
        int first = Math.min(1, queue.length());
        return new FumenQuiz(newHold, queue.substring(0, first), queue.substring(first), tail);
    }

    String toComment() {
        if (current.isEmpty()) {
            return tail.startsWith(";") ? tail.substring(1) : tail;
        }
        return MARK + "[" + hold + "](" + current + ")" + next + tail;
    }

    Optional<FumenPage.Quiz> toQuiz() {
        FumenQuiz quiz = withCurrent();
        return quiz.current.isEmpty()
                ? Optional.empty()
                : Optional.of(new FumenPage.Quiz(
                        Notation.parseQueue(quiz.hold).stream().findFirst(),
                        Notation.parseQueue(quiz.current + quiz.next)));
    }
}
