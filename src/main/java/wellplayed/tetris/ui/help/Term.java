package wellplayed.tetris.ui.help;

/** The glossary's terms, from the most basic on. Each has the texts {@code help.term.NAME} and {@code NAME.text}. */
@SuppressWarnings("ImmutableEnumChecker") // Pictures are immutable.
enum Term {
    PIECE(Pieces.NAMED),
    BOARD(Scenes.BOARD),
    STACK(Scenes.STACK),
    WELL(Scenes.WELL),
    GHOST(Scenes.GHOST),
    HOLD(Pieces.HOLD),
    QUEUE(Pieces.QUEUE),
    BAG(Pieces.BAG),
    SOFT_DROP(Scenes.SOFT_DROP),
    HARD_DROP(Scenes.HARD_DROP),
    LOCK_DELAY(Scenes.LOCK_DELAY),
    TOP_OUT(Scenes.TOP_OUT),
    TETRIS(Scenes.TETRIS),
    T_SPIN(Scenes.T_SPIN),
    T_SPIN_MINI(Scenes.T_SPIN_MINI),
    B2B(Scenes.BACK_TO_BACK),
    COMBO(Scenes.COMBO),
    PERFECT_CLEAR(Scenes.PERFECT_CLEAR),
    GARBAGE(Scenes.GARBAGE),
    ATTACK(Scenes.ATTACK),
    LEAGUE(new Example("help.example.league")),
    ALL_SPIN(Scenes.ALL_SPIN),
    SURGE(new Example("help.example.surge")),
    DAS(Beats.DAS),
    ARR(Beats.ARR),
    DAS_CUT(Beats.DAS_CUT),
    SDF(new Example("help.example.sdf")),
    IRS(Scenes.SPAWN_ROTATED),
    PPS(new Example("help.example.pps")),
    APM(new Example("help.example.apm")),
    KPP(new Example("help.example.kpp")),
    FINESSE(Scenes.FINESSE),
    FUMEN(new Example("help.example.fumen"));

    private final Picture picture;

    Term(Picture picture) {
        this.picture = picture;
    }

    Picture picture() {
        return picture;
    }
}
