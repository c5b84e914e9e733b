package wellplayed.tetris.format;

import java.util.ArrayList;
import java.util.List;

/** Turns a fumen's digits into pages. */
final class FumenReader {
    private final FumenDigits digits;
    private final int rows;
    private final FumenField field = new FumenField();
    private String carriedComment = "";
    private int unchangedPages;

    private FumenReader(FumenText text) {
        this.digits = new FumenDigits(text.digits());
        this.rows = text.rows();
    }

    static List<FumenPage> read(FumenText text) {
        FumenReader reader = new FumenReader(text);
        List<FumenPage> pages = new ArrayList<>();
        long commentLength = 0;
        do {
            FumenLimits.PAGES.check(pages.size() + 1L);
            FumenPage page = reader.readPage(pages.size() + 1);
            commentLength += page.comment().length();
            FumenLimits.COMMENTS.check(commentLength);
            pages.add(page);
        } while (reader.digits.hasMore());
        return List.copyOf(pages);
    }

    private FumenPage readPage(int number) {
        try {
            readCells();
            FumenAction action = FumenAction.read(digits, rows);
            String comment = action.hasNewComment() ? FumenComment.read(digits) : carriedComment;
            FumenPage page = new FumenPage(field.toRows(), action.brick(), comment);
            field.play(action);
            carriedComment = FumenQuiz.carry(comment, action.lockedShape());
            return page;
        } catch (FumenFault fault) {
            throw fault.onPage(number);
        }
    }

    private void readCells() {
        if (unchangedPages > 0) {
            unchangedPages--;
        } else if (field.readChanges(digits, rows)) {
            unchangedPages = digits.take(1);
        }
    }
}
