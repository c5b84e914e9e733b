package wellplayed.tetris.format;

import wellplayed.text.Text;

/** The bounds on time and memory. They hold both ways, so whatever is written can be read. */
enum FumenLimits {
    PAGES(10_000),
    LENGTH(8_000_000),
    /** A comment counts on each page that shows it, since a few digits can repeat a long one. */
    COMMENTS(2_000_000);

    private final int most;

    FumenLimits(int most) {
        this.most = most;
    }

    void check(long count) {
        if (count > most) {
            throw new IllegalArgumentException(Text.of("error.fumen.limit", this, most));
        }
    }
}
