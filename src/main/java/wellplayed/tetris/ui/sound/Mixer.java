package wellplayed.tetris.ui.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Sums the sounds that are playing, one block at a time. A loud sum is compressed with tanh instead of clipped. */
final class Mixer {
    /** The samples in a block: 5 ms. */
    static final int BLOCK_SAMPLES = Sound.SAMPLE_RATE / 200;

    private final Map<Sound, float[]> synthesised = new EnumMap<>(Sound.class);
    private final ByteBuffer block =
            ByteBuffer.allocate(BLOCK_SAMPLES * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private double lastGain;

    /** One buffer for each sound that is playing. Its position is the next sample to play. */
    private final List<FloatBuffer> voices = new ArrayList<>();

    void start(Sound sound) {
        voices.add(FloatBuffer.wrap(synthesised.computeIfAbsent(sound, Sound::synthesise)));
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
        block.clear();
        for (int i = 0; i < BLOCK_SAMPLES; i++) {
            double rampedGain = lastGain + (gain - lastGain) * i / BLOCK_SAMPLES;
            block.putShort((short) (Math.tanh(nextSum()) * rampedGain * (Short.MAX_VALUE - 1)));
        }
        lastGain = gain;
        voices.removeIf(voice -> !voice.hasRemaining());
        return block.array();
    }

    private double nextSum() {
        double sum = 0;
        for (int i = 0; i < voices.size(); i++) {
            FloatBuffer voice = voices.get(i);
            sum += voice.hasRemaining() ? voice.get() : 0;
        }
        return sum;
    }
}
