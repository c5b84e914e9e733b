package wellplayed.tetris.net;

import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import wellplayed.task.Threads;
import wellplayed.text.Text;

/**
 * Carries messages to the other side, each once and in order, over one connection after another. A message is kept until
 * the other side has confirmed it, and a new connection begins with each side saying how many it has received.
 *
 * <p>Any thread may use a link. Only {@link #serve} and {@link #awaitClosed} wait for the network.
 */
class Link {
    static final ExecutorService THREADS = Threads.many("network");

    private static final long ACK_MILLIS = 250;
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(3);
    private static final long CLOSING_MILLIS = 1000;

    /** The value of {@link #written} until the other side has said where to go on. */
    private static final long UNKNOWN = -1;

    private final Duration patience;
    private final List<Message> unconfirmed = new ArrayList<>();
    private final Deque<Message> inbox = new ArrayDeque<>();
    private long confirmed;
    private long written = UNKNOWN;
    private long received;
    private @Nullable Wire wire;
    private OptionalLong droppedAt = OptionalLong.empty();
    private Optional<String> failure = Optional.empty();
    private boolean isClosed;

    /** {@code patience} is how long the link may be without a connection, once it has had one. */
    Link(Duration patience) {
        this.patience = patience;
    }

    synchronized void send(Message message) {
        unconfirmed.add(message);
        notifyAll();
    }

    synchronized Optional<Message> poll() {
        return Optional.ofNullable(inbox.poll());
    }

    synchronized boolean isUp() {
        return written != UNKNOWN;
    }

    /** Tells whether the other side has confirmed every message. */
    synchronized boolean isDelivered() {
        return unconfirmed.isEmpty();
    }

    /** Returns how long a new connection may still take. */
    synchronized Duration timeLeft() {
        return droppedAt.isPresent() ? patience.minusNanos(System.nanoTime() - droppedAt.getAsLong()) : patience;
    }

    /** Returns why the link has failed for good, once every message from before that has been polled. */
    synchronized Optional<String> failure() {
        return isAlive() || !inbox.isEmpty() ? Optional.empty() : failure;
    }

    synchronized boolean isAlive() {
        if (timeLeft().isNegative()) {
            fail(Text.get("error.net.lost", patience.toSeconds()));
        }
        return !isClosed && failure.isEmpty();
    }

    synchronized void fail(String reason) {
        failure = failure.or(() -> Optional.of(reason));
        dropCurrent();
    }

    /** Uses a new connection in place of any other, and returns when it has ended. */
    void serve(Wire next) {
        try (next) {
            next.setLongestSilence(LONGEST_SILENCE);
            boolean isCurrent = attach(next);
            while (isCurrent) {
                isCurrent = take(next, next.read());
            }
        } catch (ProtocolException e) {
            fail(Text.get("error.net.foul", e.getMessage()));
        } catch (IOException e) {
            drop(next);
        }
    }

    private synchronized boolean attach(Wire next) {
        if (!isAlive()) {
            return false;
        }
        dropCurrent();
        wire = next;
        droppedAt = OptionalLong.of(droppedAt.orElse(System.nanoTime()));
        THREADS.execute(() -> keepWriting(next));
        return true;
    }

    private synchronized boolean take(Wire from, Message message) throws ProtocolException {
        if (from != wire) {
            return false;
        } else if (message instanceof Message.Ack ack) {
            confirm(ack.received());
        } else {
            received++;
            inbox.add(message);
        }
        return true;
    }

    private void confirm(long count) throws ProtocolException {
        if (count < confirmed || count > (isUp() ? written : confirmed + unconfirmed.size())) {
            throw new ProtocolException(Text.get("error.net.unexpected"));
        }
        unconfirmed.subList(0, (int) (count - confirmed)).clear();
        confirmed = count;
        if (!isUp()) {
            written = count;
            droppedAt = OptionalLong.empty();
            notifyAll();
        }
    }

    private void keepWriting(Wire own) {
        try {
            long ackAt = System.nanoTime();
            for (boolean isLast = false; !isLast; ) {
                List<Message> batch = new ArrayList<>();
                synchronized (this) {
                    while (own == wire && !isClosed && unwritten().isEmpty() && ackAt - System.nanoTime() > 0) {
                        TimeUnit.NANOSECONDS.timedWait(this, ackAt - System.nanoTime());
                    }
                    if (own != wire) {
                        return;
                    } else if (isClosed || ackAt - System.nanoTime() <= 0) {
                        batch.add(new Message.Ack(received));
                        ackAt = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(ACK_MILLIS);
                    }
                    batch.addAll(unwritten());
                    written += unwritten().size();
                    isLast = isClosed;
                }
                own.write(batch);
            }
            own.finishWriting();
            Thread.sleep(CLOSING_MILLIS); // Usually the other side closes first, which ends the reading.
            drop(own);
        } catch (IOException | InterruptedException e) {
            drop(own);
        }
    }

    private List<Message> unwritten() {
        return isUp() ? unconfirmed.subList((int) (written - confirmed), unconfirmed.size()) : List.of();
    }

    private synchronized void drop(Wire ended) {
        if (ended == wire) {
            dropCurrent();
        }
    }

    private void dropCurrent() {
        if (wire != null) {
            wire.close();
            wire = null;
            written = UNKNOWN;
            droppedAt = OptionalLong.of(droppedAt.orElse(System.nanoTime()));
            notifyAll();
        }
    }

    /** Writes what is left, if there is a connection, and takes no new one. */
    synchronized void close() {
        isClosed = true;
        notifyAll();
    }

    /** Waits a moment for the last messages to leave, as a program must before it ends. */
    synchronized void awaitClosed() throws InterruptedException {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(CLOSING_MILLIS);
        while (wire != null && end - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
    }
}
