package wellplayed.tetris.format;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wellplayed.tetris.brick.Shape;

/**
 * A comment of the form {@code #Q=[H](C)NEXT}, in its parts. Any of them may be empty.
 *
 * @param tail what follows the bricks. After a {@code ;} it is the comment for when they are used up
 */
record FumenQuiz(String hold, String current, String next, String tail) {
    private static final String MARK = "#Q=";
    private static final Pattern FORM =
            Pattern.compile(MARK + "\\[([IOTLJSZ]?)]\\(([IOTLJSZ]?)\\)([IOTLJSZ]*+)(.*)", Pattern.DOTALL);

    static Optional<FumenQuiz> parse(String comment) {
        if (!comment.startsWith(MARK)) {
            return Optional.empty();
        }
        Matcher parts = FORM.matcher(String.join("", Notation.words(comment).toList()));
        final int nextGroup = 3;
        return parts.matches()
                ? Optional.of(new FumenQuiz(
                        parts.group(1), parts.group(2), parts.group(nextGroup), parts.group(nextGroup + 1)))
                : Optional.empty();
    }

    /** Returns what the next page shows if it has no comment of its own. */
    static String carry(String comment, Optional<Shape> locked) {
        return parse(comment)
                .map(quiz -> locked.map(shape -> quiz.without(shape.name())).orElse(quiz))
                .map(quiz -> quiz.settled().toComment())
                .orElse(comment);
    }

    /** Tells whether all readers agree on what follows this comment. They differ on quizzes of a rare form. */
    static boolean carriesAlikeEverywhere(String comment) {
        return !comment.startsWith(MARK)
                || parse(comment)
                        .filter(quiz -> !quiz.current.isEmpty() && quiz.tail.isEmpty())
                        .isPresent();
    }

    /** Takes a brick that is played as it falls, out of the hold, or after a first hold. Any other changes nothing. */
    private FumenQuiz without(String used) {
        if (used.equals(current)) {
            return randomizer(hold, next);
        } else if (used.equals(hold)) {
            return randomizer(current, next);
        } else if (next.startsWith(used) && (hold.isEmpty() || current.isEmpty())) {
            return randomizer(hold + current, next.substring(1));
        }
        return this;
    }

    /** Makes sure that a brick is falling, if any is left. */
    private FumenQuiz settled() {
        return current.isEmpty() ? randomizer("", hold + next) : this;
    }

    private FumenQuiz randomizer(String newHold, String queue) {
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
        FumenQuiz quiz = settled();
        return quiz.current.isEmpty()
                ? Optional.empty()
                : Optional.of(new FumenPage.Quiz(
                        Notation.parseQueue(quiz.hold).stream().findFirst(),
                        Notation.parseQueue(quiz.current + quiz.next)));
    }
}
