package wellplayed.tetris.rules;

/** A grid of free and blocked cells, such as the game's well or a search's bitboard. Internal. */
@FunctionalInterface
public interface Playfield {
    /** Tells whether a brick may cover this cell. The walls and the floor are not free. */
    boolean isFree(int x, int y);
}
