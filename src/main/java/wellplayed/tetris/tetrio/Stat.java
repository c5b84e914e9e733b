package wellplayed.tetris.tetrio;

import wellplayed.tetris.rules.Spin;

/** A figure that a file records at a game's end, and that the simulation must reach too. */
enum Stat {
    PIECES("piecesplaced"),
    LINES("lines"),
    TOP_COMBO("topcombo"),
    TOP_CHAIN("topbtb"),
    SINGLES("clears/singles"),
    DOUBLES("clears/doubles"),
    TRIPLES("clears/triples"),
    QUADS("clears/quads"),
    MINI_SINGLES("clears/minitspinsingles"),
    MINI_DOUBLES("clears/minitspindoubles"),
    MINI_TRIPLES("clears/minitspintriples"),
    MINI_QUADS("clears/minitspinquads"),
    SPIN_SINGLES("clears/tspinsingles"),
    SPIN_DOUBLES("clears/tspindoubles"),
    SPIN_TRIPLES("clears/tspintriples"),
    SPIN_QUADS("clears/tspinquads"),
    ALL_CLEARS("clears/allclear"),
    ATTACK("garbage/attack"),
    SENT("garbage/sent"),
    DUG("garbage/cleared"),
    RECEIVED("garbage/received"),
    HOLDS("holds"),
    SCORE("score");

    private static final Stat[][] CLEARS = {
        {SINGLES, DOUBLES, TRIPLES, QUADS},
        {MINI_SINGLES, MINI_DOUBLES, MINI_TRIPLES, MINI_QUADS},
        {SPIN_SINGLES, SPIN_DOUBLES, SPIN_TRIPLES, SPIN_QUADS}
    };

    private final String path;

    Stat(String path) {
        this.path = path;
    }

    /** Returns the figure that counts clears of this kind. */
    static Stat ofClear(int lines, Spin spin) {
        return CLEARS[spin.ordinal()][lines - 1];
    }

    /** Returns the name among a file's {@code stats}. */
    String path() {
        return path;
    }

    /** Tells whether real files are sometimes a little off in this figure, with every placement right. */
    boolean isMinor() {
        return this == RECEIVED || this == HOLDS || this == SCORE;
    }

    /** Tells whether files record this figure only in games with garbage. */
    boolean needsGarbage() {
        return path.startsWith("garbage");
    }
}
