package wellplayed.tetris.ui.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sums the notes that are playing, one block at a time. A loud sum is compressed with tanh instead of clipped. */
final class Mixer {
    /** The samples in one second. */
    static final int SAMPLE_RATE = 48_000;

    /** The samples in a block: 5 ms. */
    static final int BLOCK_SAMPLES = SAMPLE_RATE / 200;

    private final List<Voice> voices = new ArrayList<>();
    private final double[] sums = new double[BLOCK_SAMPLES];
    private final ByteBuffer block =
            ByteBuffer.allocate(BLOCK_SAMPLES * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private double lastGain;

    /** Starts a sound, and fades out those that it {@linkplain Tune#replaces replaces}. */
    void start(Sound sound) {
        for (Voice voice : voices) {
            if (sound.tune().replaces(voice.tune())) {
                voice.note().release();
            }
        }
        sound.notes().forEach(note -> voices.add(new Voice(sound.tune(), note)));
    }

    void stopAll() {
        voices.clear();
    }

    boolean isPlaying() {
        return !voices.isEmpty();
    }

    /**
     * Returns the next block of 16-bit little-endian samples, in an array that the next call overwrites. The gain is
     * from 0 to 1. It ramps from its previous value across the block, since a sudden change would be heard as a click.
     */
    byte[] nextBlock(double gain) {
        Arrays.fill(sums, 0);
        voices.forEach(voice -> voice.note().addTo(sums));
        voices.removeIf(voice -> voice.note().isOver());
        block.clear();
        for (int i = 0; i < BLOCK_SAMPLES; i++) {
            double rampedGain = lastGain + (gain - lastGain) * i / BLOCK_SAMPLES;
            block.putShort((short) (Math.tanh(sums[i]) * rampedGain * (Short.MAX_VALUE - 1)));
        }
        lastGain = gain;
        return block.array();
    }

    /** A note that is playing, and the tune that it belongs to. */
    private record Voice(Tune tune, Note note) {}
}
