package wellplayed.tetris.ui.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;

/** A device that keeps what it is given, and that a test can unplug. */
final class FakeDevice implements Line.Device, Line {
    final List<Integer> samples = new ArrayList<>();
    boolean present = true;
    int tries;
    int closings;
    Runnable onWrite = () -> {};
    Runnable onClose = () -> {};

    @Override
    public Line open() throws IOException {
        tries++;
        requirePresent();
        return this;
    }

    @Override
    public void write(byte[] block) throws IOException {
        onWrite.run();
        requirePresent();
        ShortBuffer shorts =
                ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        while (shorts.hasRemaining()) {
            samples.add((int) shorts.get());
        }
    }

    @Override
    public void close() {
        closings++;
        onClose.run();
    }

    private void requirePresent() throws IOException {
        if (!present) {
            throw new IOException("unplugged");
        }
    }
}
