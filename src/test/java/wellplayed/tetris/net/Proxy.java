package wellplayed.tetris.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import wellplayed.task.Threads;

/** Stands between a guest and a host on loopback. It delays the bytes, splits them at random, and cuts the connection. */
public final class Proxy implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Threads.many("proxy");
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final AtomicInteger cuts = new AtomicInteger();
    private final int hostPort;
    private final int delayMillis;
    private final int bytesPerCut;
    private final Random random;
    private volatile boolean isBlocked;

    /** Each way takes from half of {@code delayMillis} to all of it. A cut comes about once in so many bytes, or never at 0. */
    public Proxy(int hostPort, int delayMillis, int bytesPerCut, long seed) throws IOException {
        this.hostPort = hostPort;
        this.delayMillis = delayMillis;
        this.bytesPerCut = bytesPerCut;
        random = new Random(seed);
        threads.execute(this::accept);
    }

    public Address address() {
        return new Address(Address.LOOPBACK, listener.getLocalPort());
    }

    int cuts() {
        return cuts.get();
    }

    /** Cuts the connection, and turns away any new one until it is called with false. */
    public void setBlocked(boolean blocked) {
        isBlocked = blocked;
        if (blocked) {
            sockets.forEach(Wire::closeQuietly);
        }
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                Socket guest = listener.accept();
                threads.execute(() -> connect(guest));
            } catch (IOException closed) {
                return;
            }
        }
    }

    private void connect(Socket guest) {
        try {
            if (isBlocked) {
                throw new IOException("blocked");
            }
            Socket host = new Socket(InetAddress.getLoopbackAddress(), hostPort);
            sockets.addAll(List.of(guest, host));
            threads.execute(() -> pump(guest, host));
            threads.execute(() -> pump(host, guest));
        } catch (IOException e) {
            Wire.closeQuietly(guest);
        }
    }

    private void pump(Socket from, Socket to) {
        BlockingQueue<Chunk> late = new LinkedBlockingQueue<>();
        threads.execute(() -> deliver(late, from, to));
        byte[] buffer = new byte[4096];
        try {
            for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                late.add(new Chunk(dueTime(), Arrays.copyOf(buffer, count)));
            }
        } catch (IOException cut) {
            // The empty chunk below ends the delivery.
        }
        late.add(new Chunk(dueTime(), new byte[0]));
    }

    private long dueTime() {
        return System.nanoTime() + (long) (delayMillis * (1 + random.nextDouble()) / 2 * 1e6);
    }

    private void deliver(BlockingQueue<Chunk> late, Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            // The first connection's greeting always gets through, since a guest who has never been in soon gives up.
            long passed = cuts.get() == 0 ? -1000 : 0;
            for (Chunk chunk = late.take(); chunk.bytes.length > 0; chunk = late.take()) {
                TimeUnit.NANOSECONDS.sleep(chunk.due - System.nanoTime());
                int split = random.nextInt(chunk.bytes.length);
                to.getOutputStream().write(chunk.bytes, 0, split);
                passed += chunk.bytes.length;
                if (bytesPerCut > 0 && passed > 0 && random.nextInt(bytesPerCut) < chunk.bytes.length) {
                    cuts.incrementAndGet();
                    return;
                }
                to.getOutputStream().write(chunk.bytes, split, chunk.bytes.length - split);
            }
        } catch (IOException | InterruptedException ended) {
            // Both sockets are closed by now.
        }
    }

    @Override
    public void close() {
        Wire.closeQuietly(listener);
        sockets.forEach(Wire::closeQuietly);
        threads.shutdownNow();
    }

    private record Chunk(long due, byte[] bytes) {}
}
