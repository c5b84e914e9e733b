package wellplayed.tetris.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.tetris.format.Fumen.Limit;
import wellplayed.text.Text;

/**
 * Reads the pages of one fumen, and finds where it ends.
 *
 * <p>A fumen has no end mark, white space inside it means nothing, and the letters of any words after it are valid
 * digits, which now and then even make a page. So the reader first takes all digits as pages. If that fails, or if the
 * last pages were only words, it falls back to a gap: white space at which the fumen was complete. That is the first
 * gap before a word, or else the last one.
 */
final class FumenReader {
    private final FumenText text;
    private final FumenDigits digits;
    private final FumenField field = new FumenField();
    private final List<FumenPage> pages = new ArrayList<>();
    private String carriedComment = "";
    private long commentLength;

    /** How many more pages the fumen has promised, which leave out their cells. */
    private int unchangedPages;

    /** The number of the first page with more cells than a field has, or 0. */
    private int overlongPage;

    /** How many pages and digits come before the gap to fall back to. */
    private int pagesAtGap;

    private int digitsAtGap;
    private boolean wordFollowsGap;

    FumenReader(String textOrLink) {
        text = FumenText.parse(textOrLink);
        digits = new FumenDigits(text.digits());
    }

    List<FumenPage> read(Consumer<String> warnings) {
        int count = readPages(warnings);
        if (overlongPage > 0 && overlongPage <= count) {
            warnings.accept(Text.get("warning.fumen.spareCells", overlongPage, FumenField.size(text.rows())));
        }
        if (text.hasSecondFumen()) {
            warnings.accept(Text.get("warning.fumen.second"));
        }
        return List.copyOf(pages.subList(0, count));
    }

    /** Returns how many of the pages that it has read belong to the fumen. */
    private int readPages(Consumer<String> warnings) {
        try {
            do {
                readPage();
            } while (digits.hasMore());
        } catch (FumenFault fault) {
            boolean strayIsCause = fault.isCutOff() && text.endsAtStray();
            return fallBack(strayIsCause ? text.strayError() : fault.onPage(pages.size() + 1), warnings);
        }
        if (text.isInterrupted()) {
            return fallBack(text.strayError(), warnings);
        } else if (pagesAtGap > 0 && text.isProseFrom(digitsAtGap)) {
            return pagesAtGap;
        } else if (unchangedPages > 0 || text.endsInEllipsis()) {
            warnings.accept(Text.get("warning.fumen.cutOff", pages.size()));
        }
        return pages.size();
    }

    /** Ends the fumen at the gap, or throws the error if it has none. */
    private int fallBack(IllegalArgumentException error, Consumer<String> warnings) {
        if (pagesAtGap == 0) {
            throw error;
        } else if (!wordFollowsGap && !text.hasSecondFumen()) {
            warnings.accept(Text.get("warning.fumen.rest", pagesAtGap));
        }
        return pagesAtGap;
    }

    private void readPage() {
        Limit.PAGES.check(pages.size() + 1L);
        if (unchangedPages > 0) {
            unchangedPages--;
        } else {
            readCells();
        }
        FumenAction action = FumenAction.read(digits, text.rows());
        String comment = action.has(FumenAction.NEW_COMMENT) ? FumenComment.read(digits) : carriedComment;
        commentLength += comment.length();
        Limit.COMMENTS.check(commentLength);
        pages.add(new FumenPage(field.toRows(), action.brick(), comment));

        field.play(action);
        carriedComment = FumenQuiz.carry(comment, action.lockedShape());
        if (unchangedPages == 0 && text.hasGapAt(digits.position()) && !wordFollowsGap) {
            wordFollowsGap = text.isWordAt(digits.position());
            pagesAtGap = pages.size();
            digitsAtGap = digits.position();
        }
    }

    private void readCells() {
        Runnable onSpareCells = () -> overlongPage = overlongPage == 0 ? pages.size() + 1 : overlongPage;
        if (field.readChanges(digits, text.rows(), onSpareCells)) {
            unchangedPages = digits.take(1);
        }
    }
}
