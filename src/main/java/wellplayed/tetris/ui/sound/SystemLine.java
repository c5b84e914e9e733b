package wellplayed.tetris.ui.sound;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** A line that uses Java Sound. It writes only what fits in the buffer, so a stalled device cannot block it. */
record SystemLine(SourceDataLine line, Runnable pause, LongSupplier nanoTime) implements Line {
    private static final long WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(2);

    /** The time after which a write fails. It is long because wireless headphones are slow to wake. */
    private static final long TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** Opens the default device. */
    static Line open() throws IOException {
        AudioFormat format = new AudioFormat(Mixer.SAMPLE_RATE, Short.SIZE, 1, true, false);
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(format);
            line.open(format, BUFFER_BLOCKS * Mixer.BLOCK_SAMPLES * Short.BYTES);
            line.start();
            return new SystemLine(line, () -> LockSupport.parkNanos(WAIT_NANOS), System::nanoTime);
        } catch (LineUnavailableException | RuntimeException | LinkageError e) {
            throw new IOException("there is no audio device", e);
        }
    }

    @Override
    public void write(byte[] samples) throws IOException {
        int written = writeWhatFits(samples, 0);
        long start = nanoTime.getAsLong();
        while (written < samples.length) {
            if (nanoTime.getAsLong() - start >= TIMEOUT_NANOS || !line.isOpen()) {
                throw new IOException("the audio device takes no more");
            }
            pause.run();
            written += writeWhatFits(samples, written);
        }
    }

    private int writeWhatFits(byte[] samples, int from) {
        int length = Math.min(line.available(), samples.length - from) / Short.BYTES * Short.BYTES;
        return length > 0 ? Math.max(0, line.write(samples, from, length)) : 0;
    }

    @Override
    public void close() {
        line.close();
    }
}
