package wellplayed.tetris.net;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.text.Errors;

/**
 * Listens for the guest, and lets in only someone who knows the code. Each caller has a thread of their own and a time
 * limit, so a silent or slow one holds nobody up.
 */
final class Host {
    /** The most callers that are not in yet. One more takes the place of the oldest from the busiest computer. */
    static final int MOST_CALLERS = 64;

    /** After a wrong code, the next from the same computer is not looked at for this long. */
    static final Duration AFTER_WRONG_CODE = Duration.ofMillis(500);

    private static final long CALLER_SECONDS = 15;
    private static final int BACKLOG = 256;

    /** Computers share this many turnstiles, which limits the guesses of all of them together. */
    private static final int TURNSTILES = 8;

    private final Code code;
    private final Link link;
    private final InetSocketAddress address;
    private final List<Caller> callers = new ArrayList<>();
    private final List<Turnstile> turnstiles =
            Stream.generate(Turnstile::new).limit(TURNSTILES).toList();
    private ServerSocket listener;
    private Optional<String> seat = Optional.empty();

    /** Starts listening, or throws an exception with a message for the player. */
    Host(Address at, Code code, Link link) throws IOException {
        this.code = code;
        this.link = link;
        listener = bind(at);
        address = new InetSocketAddress(listener.getInetAddress(), listener.getLocalPort());
        acceptOn(listener);
    }

    private static ServerSocket bind(Address at) throws IOException {
        try {
            InetAddress own = InetAddress.getByName(at.host());
            if (own.isAnyLocalAddress() || own.isLoopbackAddress() || NetworkInterface.getByInetAddress(own) != null) {
                return new ServerSocket(at.port(), BACKLOG, own);
            }
        } catch (UnknownHostException e) {
            throw Errors.io("error.net.notOwn", at.host());
        } catch (BindException e) {
            throw Errors.io("error.net.portInUse", String.valueOf(at.port()));
        }
        throw Errors.io("error.net.notOwn", at.host());
    }

    /** Returns the addresses that a friend can join at. */
    List<Address> addresses() throws IOException {
        List<String> hosts = address.getAddress().isAnyLocalAddress()
                ? Address.ownHosts()
                : List.of(address.getAddress().getHostAddress());
        return (hosts.isEmpty() ? List.of(Address.LOOPBACK) : hosts)
                .stream().map(host -> new Address(host, address.getPort())).toList();
    }

    /** Stops listening, or begins again for a rematch. The connection to the guest is not affected. */
    synchronized void setListening(boolean listens) {
        if (!listens) {
            Wire.closeQuietly(listener);
            List.copyOf(callers).forEach(this::turnAway);
        } else if (listener.isClosed()) {
            try {
                listener = new ServerSocket(address.getPort(), BACKLOG, address.getAddress());
                acceptOn(listener);
            } catch (IOException e) {
                // Another program has taken the port. The rematch can still be played, until the connection drops.
            }
        }
    }

    private void acceptOn(ServerSocket own) {
        Link.THREADS.execute(() -> {
            while (!own.isClosed()) {
                try {
                    receive(own.accept());
                } catch (IOException e) {
                    LockSupport.parkNanos(AFTER_WRONG_CODE.toNanos()); // The system may be out of sockets for a moment.
                }
            }
        });
    }

    private synchronized void receive(Socket socket) {
        if (callers.size() == MOST_CALLERS) {
            Map<InetAddress, Long> counts =
                    callers.stream().collect(Collectors.groupingBy(Caller::from, Collectors.counting()));
            turnAway(Collections.max(callers, Comparator.comparing(caller -> counts.getOrDefault(caller.from(), 0L))));
        }
        Caller caller = new Caller(socket);
        callers.add(caller);
        Link.THREADS.execute(caller.talk);
        CompletableFuture.delayedExecutor(CALLER_SECONDS, TimeUnit.SECONDS, Link.THREADS)
                .execute(() -> turnAway(caller));
    }

    /** Ends the call of someone who is not in. Cancelling also ends a wait at a turnstile, which closing would not. */
    private synchronized void turnAway(Caller caller) {
        if (callers.remove(caller)) {
            Wire.closeQuietly(caller.socket);
            caller.talk.cancel(true);
        }
    }

    private void talkTo(Caller caller) {
        try (Wire wire = new Wire(caller.socket)) {
            String nonce = Code.nonce();
            wire.write(List.of(new Message.Hello(Message.PROTOCOL, nonce)));
            Message.Join join = wire.read(Message.Join.class);
            BooleanSupplier hasCode = () -> Code.isSame(join.proof(), code.proof(nonce, join.seat()));
            // Only the guest knows their seat, so they need not wait behind those who guess.
            Turnstile turnstile = turnstiles.get(Math.floorMod(caller.from().hashCode(), TURNSTILES));
            boolean isRight = isSeated(join) ? hasCode.getAsBoolean() : turnstile.passes(hasCode);
            Message.Verdict verdict = isRight ? seat(caller, join) : Message.Verdict.WRONG_CODE;
            wire.write(List.of(new Message.Answer(verdict)));
            if (verdict == Message.Verdict.WELCOME) {
                link.serve(wire);
            }
        } catch (IOException | InterruptedException e) {
            // A caller who hangs up or talks nonsense is no concern of the player's.
        } finally {
            turnAway(caller);
        }
    }

    private synchronized boolean isSeated(Message.Join join) {
        return seat.filter(taken -> Code.isSame(taken, join.seat())).isPresent();
    }

    private synchronized Message.Verdict seat(Caller caller, Message.Join join) {
        if (!isSeated(join) && (seat.isPresent() || join.resumes())) {
            return join.resumes() ? Message.Verdict.GONE : Message.Verdict.TAKEN;
        }
        seat = Optional.of(join.seat());
        callers.remove(caller);
        return Message.Verdict.WELCOME;
    }

    /** Someone who has connected, and the work of talking to them. */
    private final class Caller {
        final Socket socket;
        final FutureTask<Boolean> talk = new FutureTask<>(() -> talkTo(this), true);

        Caller(Socket socket) {
            this.socket = socket;
        }

        InetAddress from() {
            return socket.getInetAddress();
        }
    }

    /** Checks one code at a time. A right code waits like any other, since a quick answer would give a wrong one away. */
    private static final class Turnstile {
        private final Semaphore turn = new Semaphore(1, true);
        private long opensAt = System.nanoTime();

        boolean passes(BooleanSupplier hasCode) throws InterruptedException {
            turn.acquire();
            try {
                TimeUnit.NANOSECONDS.sleep(opensAt - System.nanoTime());
                boolean isRight = hasCode.getAsBoolean();
                opensAt = System.nanoTime() + (isRight ? 0 : AFTER_WRONG_CODE.toNanos());
                return isRight;
            } finally {
                turn.release();
            }
        }
    }
}
