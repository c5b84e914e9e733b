package wellplayed.tetris.ui.help;

/** The pages of the help screen. */
public enum Topic {
    TETRIS,
    FACEUP,
    KEYS,
    GLOSSARY,
    ABOUT
}
