package wellplayed.tetris.tetrio;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/**
 * What a file says about one player's game, in the same form for both layouts.
 *
 * @param lastFrame the frame of the game's end
 * @param countsLastFrame whether the game's length includes that frame, as it does in the old layout
 * @param reason why the game ended, in TETR.IO's word
 * @param board the 40 rows at the end, top first and in the letters of our own boards, or none if the file has none
 */
record ReplayGame(
        Options options,
        List<Event> events,
        int lastFrame,
        boolean countsLastFrame,
        String reason,
        Stats stats,
        List<String> board) {

    /** The bytes that the fingerprint takes from a key event: its frame, subframe, key and direction. */
    private static final int KEY_BYTES = Integer.BYTES + Float.BYTES + 2;

    boolean isToppedOut() {
        return reason.startsWith("topout") || reason.equals("garbagesmash");
    }

    /** Tells whether the game ended at its goal of lines or time. */
    boolean isCleared() {
        return reason.equals("clear");
    }

    boolean isWon() {
        return reason.equals("winner");
    }

    /** Returns a digest of the seed and the key events. */
    String fingerprint() {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES + KEY_BYTES * events.size());
        bytes.putLong(options.seed);
        for (Event event : events) {
            if (event instanceof Event.KeyChange change) {
                bytes.putInt(change.frame()).putFloat((float) change.subframe());
                bytes.put((byte) change.key().ordinal()).put((byte) (change.down() ? 1 : 0));
            }
        }
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(bytes.flip());
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
