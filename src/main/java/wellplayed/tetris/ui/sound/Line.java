package wellplayed.tetris.ui.sound;

import java.io.IOException;

/** An open way to an audio device, for mono 16-bit little-endian samples. */
interface Line extends AutoCloseable {
    /** The blocks of the mixer that a line buffers, which sets the latency. */
    int BUFFER_BLOCKS = 6;

    /** Hands over samples, waiting for room. It throws if the device is gone or stuck. */
    void write(byte[] samples) throws IOException;

    @Override
    void close();

    /** Where lines come from. */
    @FunctionalInterface
    interface Device {
        Line open() throws IOException;
    }
}
