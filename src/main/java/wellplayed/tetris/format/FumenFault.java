package wellplayed.tetris.format;

/** What is wrong with a page, from a part of the code that does not know the page's number. */
final class FumenFault extends RuntimeException {
    private final String what;
    private final String detail;

    /** Takes the sentence's words before and after "on page N". */
    FumenFault(String what, String detail) {
        super(what + detail);
        this.what = what;
        this.detail = detail;
    }

    /** Returns the refusal for the player. */
    IllegalArgumentException onPage(int number) {
        return new IllegalArgumentException(what + " on page " + number + detail, this);
    }
}
