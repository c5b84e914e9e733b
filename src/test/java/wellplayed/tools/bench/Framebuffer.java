package wellplayed.tools.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import wellplayed.testing.VirtualScreen;

/**
 * The X server's own pixels, mapped from the XWD file of {@code Xvfb -fbdir}. Reading them sends the server nothing. A
 * screenshot would not do, because asking for one flushes the drawing that is still on its way.
 */
final class Framebuffer {
    /** The sleep between two looks. A busy loop would take one of two cores from the game and the X server. */
    private static final long POLL_NANOS = 200_000;

    private static final long PATIENCE_NANOS = 10_000_000_000L;

    // Where the fields of an XWD header are. They are big-endian, and a table of colours follows them.
    private static final int HEADER_SIZE = 0;
    private static final int WIDTH = 16;
    private static final int HEIGHT = 20;
    private static final int BYTE_ORDER = 28;
    private static final int BITS_PER_PIXEL = 44;
    private static final int BYTES_PER_LINE = 48;
    private static final int COLOURS = 76;
    private static final int BYTES_PER_COLOUR = 12;

    private final ByteBuffer header;
    private final ByteBuffer pixels;
    private final int bytesPerLine;

    private Framebuffer(ByteBuffer file) throws IOException {
        if (file.getInt(BITS_PER_PIXEL) != Integer.SIZE) {
            throw new IOException("The screen does not have 32 bits a pixel");
        }
        header = file;
        bytesPerLine = file.getInt(BYTES_PER_LINE);
        int start = file.getInt(HEADER_SIZE) + file.getInt(COLOURS) * BYTES_PER_COLOUR;
        pixels = file.slice(start, bytesPerLine * height())
                .order(file.getInt(BYTE_ORDER) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    }

    /** Maps the screen of a program that {@code Tools.onWatchedScreen} has started. */
    static Framebuffer open() throws IOException {
        try (FileChannel file = FileChannel.open(Path.of(System.getenv(VirtualScreen.PIXELS)))) {
            return new Framebuffer(file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()));
        }
    }

    int width() {
        return header.getInt(WIDTH);
    }

    int height() {
        return header.getInt(HEIGHT);
    }

    int rgb(int x, int y) {
        return pixels.getInt(y * bytesPerLine + x * Integer.BYTES) & 0xFFFFFF;
    }

    /** Sleeps until the next look is due. */
    static void pause() {
        LockSupport.parkNanos(POLL_NANOS);
    }

    /** Looks until something is so, and returns the {@link System#nanoTime} at which it was first seen. */
    static long await(String what, BooleanSupplier seen) {
        for (long start = System.nanoTime(); !seen.getAsBoolean(); pause()) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new IllegalStateException("Waited in vain until " + what);
            }
        }
        return System.nanoTime();
    }
}
