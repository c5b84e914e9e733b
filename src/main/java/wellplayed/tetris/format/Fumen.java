package wellplayed.tetris.format;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * Reads and writes fumen, the text format in which players share boards, such as {@code v115@vhAAgH}.
 *
 * <p>After its header ({@link FumenText}), a fumen is a sequence of base-64 digits ({@link FumenDigits}). Each page has
 * the cells that differ from the previous page ({@link FumenField}), a brick with flags ({@link FumenAction}), and a
 * comment if that changed ({@link FumenComment}). When no cell differs, one more digit counts the following pages that
 * are also unchanged, and those pages omit their cells. See also {@code docs/fumen.md}.
 *
 * <p>Invalid input causes an {@link IllegalArgumentException} with a message for the player.
 */
public final class Fumen {
    private static final int NONE = -1;

    private Fumen() {}

    /** Decodes a fumen as {@link #decode(String, Consumer)} does, for a caller that has nobody to warn. */
    public static List<FumenPage> decode(String textOrLink) {
        return decode(textOrLink, warning -> {});
    }

    /**
     * Decodes a fumen, which may be inside a link or a sentence. The result has at least one page.
     *
     * @param warnings is given a sentence for the player about each flaw that did not stop the reading
     */
    public static List<FumenPage> decode(String textOrLink, Consumer<String> warnings) {
        return new FumenReader(textOrLink).read(warnings);
    }

    /** Encodes pages. Every page locks its brick and none rises or mirrors: other changes are written as cells. */
    public static String encode(List<FumenPage> pages) {
        if (pages.isEmpty()) {
            throw Errors.invalid("error.fumen.noPages");
        }
        Limit.PAGES.check(pages.size());
        Limit.COMMENTS.check(
                pages.stream().mapToLong(page -> page.comment().length()).sum());
        FumenDigits digits = new FumenDigits("");
        FumenField previous = new FumenField();
        Optional<String> carriedComment = Optional.of("");
        int counter = NONE;
        for (int i = 0; i < pages.size(); i++) {
            FumenPage page = pages.get(i);
            boolean newComment = !carriedComment.equals(Optional.of(page.comment()));
            int flags = FumenAction.GUIDELINE_COLORS + (newComment ? FumenAction.NEW_COMMENT : 0);
            FumenAction action = new FumenAction(page.brick(), flags);
            try {
                FumenField field = FumenField.of(page.well());
                counter = writeCells(previous, field, counter, digits);
                action.write(digits);
                if (newComment) {
                    FumenComment.write(page.comment(), digits);
                }
                field.play(action);
                previous = field;
            } catch (FumenFault fault) {
                throw fault.onPage(i + 1);
            }
            carriedComment = Optional.of(page.comment())
                    .filter(FumenQuiz::carriesPredictably)
                    .map(comment -> FumenQuiz.carry(comment, action.lockedShape()));
            Limit.LENGTH.check(digits.length());
        }
        return FumenText.wrap(digits.toString());
    }

    /**
     * Writes a page's cells, and returns the {@code counter} for the next page.
     *
     * @param counter the index of the digit that counts the current run of unchanged pages, or {@link #NONE}
     */
    private static int writeCells(FumenField previous, FumenField field, int counter, FumenDigits digits) {
        if (!field.hasSameCells(previous)) {
            field.writeChanges(previous, digits);
            return NONE;
        } else if (counter != NONE && digits.increase(counter)) {
            return counter;
        }
        field.writeChanges(previous, digits);
        digits.put(0, 1);
        return digits.length() - 1;
    }

    /** Encodes the well as one page. Unless the game is over, a quiz gives the hold, falling brick and previews. */
    public static String ofPosition(TetrisGame game) {
        return encode(List.of(GamePages.ofPosition(game)));
    }

    /**
     * Encodes one page for each brick that locked, or the game's position if none did.
     *
     * @throws SaveException if the game's moves do not give its recorded result
     */
    public static String ofGame(SavedGame game) throws SaveException {
        return encode(GamePages.ofGame(game));
    }

    /** Limits on time and memory. Encoding checks them too, so that whatever is written can be read back. */
    enum Limit {
        PAGES(10_000),
        LENGTH(8_000_000),
        /**
         * The total length of the comments. A repeated one counts each time, as a few digits can repeat it. Each page of
         * a quiz repeats the rest of its queue, which adds up to over 8 million characters for the longest queue.
         */
        COMMENTS(15_000_000);

        private final int max;

        Limit(int max) {
            this.max = max;
        }

        void check(long count) {
            if (count > max) {
                throw new IllegalArgumentException(Text.of("error.fumen.limit", this, max));
            }
        }
    }
}
