package wellplayed.tetris.ui.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Adds up the sounds that are playing, a block at a time. A loud sum is bent into range, never cut off. */
final class Mixer {
    /** The samples in a block: 5 ms. */
    static final int BLOCK_SAMPLES = Synthesiser.RATE / 200;

    private final Map<Sound, float[]> synthesised = new EnumMap<>(Sound.class);
    private final List<Voice> voices = new ArrayList<>();
    private final ByteBuffer block =
            ByteBuffer.allocate(BLOCK_SAMPLES * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private double lastGain;

    void start(Sound sound) {
        voices.add(new Voice(synthesised.computeIfAbsent(sound, Sound::synthesise)));
    }

    void stopAll() {
        voices.clear();
    }

    boolean isPlaying() {
        return !voices.isEmpty();
    }

    /**
     * Returns the next 16-bit little-endian samples, in an array that the next call overwrites. The gain, from 0 to 1,
     * glides from its last value, since a jump would click.
     */
    byte[] nextBlock(double gain) {
        block.clear();
        for (int i = 0; i < BLOCK_SAMPLES; i++) {
            double glided = lastGain + (gain - lastGain) * i / BLOCK_SAMPLES;
            block.putShort((short) (Math.tanh(nextSum()) * glided * (Short.MAX_VALUE - 1)));
        }
        lastGain = gain;
        voices.removeIf(Voice::isOver);
        return block.array();
    }

    private double nextSum() {
        double sum = 0;
        for (int i = 0; i < voices.size(); i++) {
            sum += voices.get(i).next();
        }
        return sum;
    }

    private static final class Voice {
        private final float[] samples;
        private int position;

        Voice(float[] samples) {
            this.samples = samples;
        }

        boolean isOver() {
            return position == samples.length;
        }

        float next() {
            return isOver() ? 0 : samples[position++];
        }
    }
}
