package wellplayed.tetris.ui.sound;

import java.io.IOException;

/** An open connection to an audio device. It takes mono, 16-bit, little-endian samples. */
interface Line extends AutoCloseable {
    /** The size of a line's buffer, in {@link Mixer} blocks. It determines the latency. */
    int BUFFER_BLOCKS = 6;

    /** Writes samples, and blocks while the buffer is full. Throws if the device is disconnected or has stalled. */
    void write(byte[] samples) throws IOException;

    @Override
    void close();

    /** An audio device. Tests supply a fake one. */
    @FunctionalInterface
    interface Device {
        Line open() throws IOException;
    }
}
