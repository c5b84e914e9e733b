package wellplayed.tetris.opener;

/** A clear that an opener leads to, under the abbreviation that players use. */
public enum Payoff {
    /** A T-spin single. */
    TSS(1),
    /** A T-spin double. */
    TSD(2),
    /** A T-spin triple. */
    TST(3),
    /** A perfect clear of four lines, if the next bag allows one. */
    PC(4);

    private final int lines;

    Payoff(int lines) {
        this.lines = lines;
    }

    public int lines() {
        return lines;
    }
}
