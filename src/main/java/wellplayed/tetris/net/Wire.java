package wellplayed.tetris.net;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.text.Text;

/** One connection, on which each {@link Message} is two bytes of length and then so many bytes of UTF-8. */
final class Wire implements AutoCloseable {
    static final int MAX_BYTES = 16_384;

    /** A side sends about 65 messages a second. Past this limit, the rest wait for the next second. */
    static final int MAX_PER_SECOND = 1000;

    private final Socket socket;
    private final DataInputStream in;
    private final DataOutputStream out;
    private long secondEnd = System.nanoTime();
    private int readInSecond;

    Wire(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    /**
     * Reads the next message of a stream.
     *
     * @throws ProtocolException if it is too long, or is no message
     */
    static Message read(DataInput stream) throws IOException {
        int length = stream.readUnsignedShort();
        if (length > MAX_BYTES) {
            throw new ProtocolException(Text.get("error.net.tooLong", MAX_BYTES));
        }
        byte[] bytes = new byte[length];
        stream.readFully(bytes);
        try {
            return Message.read(new Fields(Json.parseObject(new String(bytes, StandardCharsets.UTF_8))));
        } catch (IOException | IllegalArgumentException e) {
            throw new ProtocolException(Text.get("error.net.unexpected"));
        }
    }

    static void write(DataOutput stream, Message message) throws IOException {
        byte[] bytes = message.toJson().getBytes(StandardCharsets.UTF_8);
        stream.writeShort(bytes.length);
        stream.write(bytes);
    }

    Message read() throws IOException {
        if (readInSecond == MAX_PER_SECOND) {
            pause(Duration.ofNanos(secondEnd - System.nanoTime()));
        }
        if (System.nanoTime() - secondEnd >= 0) {
            secondEnd = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
            readInSecond = 0;
        }
        readInSecond++;
        return read(in);
    }

    /** Reads the next message, which must be of this kind. */
    <T extends Message> T read(Class<T> kind) throws IOException {
        Message message = read();
        if (!kind.isInstance(message)) {
            throw new ProtocolException(Text.get("error.net.unexpected"));
        }
        return kind.cast(message);
    }

    void write(List<? extends Message> messages) throws IOException {
        for (Message message : messages) {
            write(out, message);
        }
        out.flush();
    }

    /** Makes a read fail once nothing has come for so long. */
    void setLongestSilence(Duration time) throws IOException {
        socket.setSoTimeout((int) time.toMillis());
    }

    /** Tells the other side that nothing more will come. */
    void finishWriting() throws IOException {
        socket.shutdownOutput();
    }

    @Override
    public void close() {
        closeQuietly(socket);
    }

    static void closeQuietly(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            // A socket that cannot be closed is of no more use either.
        }
    }

    /** Sleeps. An interruption ends it as it would end a read. */
    static void pause(Duration time) throws InterruptedIOException {
        try {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }
}
