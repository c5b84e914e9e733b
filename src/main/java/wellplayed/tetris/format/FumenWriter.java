package wellplayed.tetris.format;

import java.util.List;
import java.util.Optional;
import wellplayed.text.Errors;

/** Turns pages into a fumen. Every page locks, and none rises or mirrors: the next page's cells say what changed. */
final class FumenWriter {
    private static final int NONE = -1;

    private final FumenDigits digits = new FumenDigits("");
    private FumenField field = new FumenField();

    /** The comment that the next page need not write. */
    private Optional<String> carriedComment = Optional.of("");

    /** Where the digit is that counts the present run of pages with no change. */
    private int counter = NONE;

    private FumenWriter() {}

    static String write(List<FumenPage> pages) {
        if (pages.isEmpty()) {
            throw Errors.invalid("error.fumen.noPages");
        }
        FumenLimits.PAGES.check(pages.size());
        FumenLimits.COMMENTS.check(
                pages.stream().mapToLong(page -> page.comment().length()).sum());
        FumenWriter writer = new FumenWriter();
        for (int i = 0; i < pages.size(); i++) {
            writer.writePage(pages.get(i), i + 1);
            FumenLimits.LENGTH.check(writer.digits.length());
        }
        return FumenText.wrap(writer.digits.toString());
    }

    private void writePage(FumenPage page, int number) {
        boolean newComment = !carriedComment.equals(Optional.of(page.comment()));
        FumenAction action = new FumenAction(
                page.brick(), FumenAction.GUIDELINE_COLORS + (newComment ? FumenAction.NEW_COMMENT : 0));
        try {
            writeCells(FumenField.of(page.well()));
            action.write(digits);
            if (newComment) {
                FumenComment.write(page.comment(), digits);
            }
        } catch (FumenFault fault) {
            throw fault.onPage(number);
        }
        field.play(action);
        carriedComment = Optional.of(page.comment())
                .filter(FumenQuiz::carriesAlikeEverywhere)
                .map(comment -> FumenQuiz.carry(comment, action.lockedShape()));
    }

    private void writeCells(FumenField next) {
        if (!next.isLike(field)) {
            next.writeChanges(field, digits);
            counter = NONE;
        } else if (counter == NONE || !digits.increase(counter)) {
            next.writeChanges(field, digits);
            counter = digits.length();
            digits.put(0, 1);
        }
        field = next;
    }
}
