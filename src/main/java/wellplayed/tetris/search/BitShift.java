package wellplayed.tetris.search;

/**
 * One move, for all places of a word at once.
 *
 * @param arrivals the target's bits whose source is a real place
 * @param intoTheSky the source's bits that the move takes above the packing's rows, where there is always room
 */
record BitShift(int source, int target, int rotation, long arrivals, long intoTheSky) {
    /** Returns where the move takes these bits of its source. */
    long forward(long places) {
        return Long.rotateLeft(places, rotation) & arrivals;
    }

    /** Returns where the move takes the places of its source among these words. */
    long from(long[] words) {
        return forward(words[source]);
    }

    /** Returns where these bits of its target come from. */
    long backward(long places) {
        return Long.rotateRight(places & arrivals, rotation);
    }
}
