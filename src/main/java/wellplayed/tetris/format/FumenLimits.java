package wellplayed.tetris.format;

import java.util.Locale;

/** The bounds on time and memory. They hold both ways, so whatever is written can be read. */
enum FumenLimits {
    PAGES("The fumen has too many pages", 10_000),
    LENGTH("The fumen has too many characters", 8_000_000),
    /** A comment counts on each page that shows it, since a few digits can repeat a long one. */
    COMMENTS("The comments of all pages together have too many characters", 2_000_000);

    private final String complaint;
    private final int most;

    FumenLimits(String complaint, int most) {
        this.complaint = complaint;
        this.most = most;
    }

    void check(long count) {
        if (count > most) {
            throw new IllegalArgumentException(String.format(Locale.ROOT, "%s: the limit is %,d", complaint, most));
        }
    }
}
