package wellplayed.tetris.rules;

/** Something that a brick moves in. Internal. */
@FunctionalInterface
public interface Playfield {
    /** Tells whether a brick may cover this cell. The walls and the floor are not free. */
    boolean isFree(int x, int y);
}
