package wellplayed.tetris.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import wellplayed.text.Text;

/** Connects to a host, and connects again whenever the connection drops, for as long as the link is alive. */
final class Guest {
    private static final int CONNECT_MILLIS = 4000;
    private static final Duration HELLO_TIME = Duration.ofSeconds(4);

    /** The answer may have to wait behind someone else's wrong codes. */
    private static final Duration ANSWER_TIME = Duration.ofSeconds(15);

    /** A first connection is tried for this long, in case the host is only just starting. */
    private static final Duration FIRST_TRIES = Duration.ofSeconds(3);

    private static final Duration BETWEEN_TRIES = Duration.ofMillis(200);

    private final Address host;
    private final Code code;
    private final Link link;
    private final String seat = Code.nonce();
    private boolean hasBeenIn;

    private Guest(Address host, Code code, Link link) {
        this.host = host;
        this.code = code;
        this.link = link;
    }

    /** Begins to connect in the background. If that cannot succeed, the link fails with the reason. */
    static void connect(Address host, Code code, Link link) {
        Link.THREADS.execute(new Guest(host, code, link)::keepConnected);
    }

    private void keepConnected() {
        long giveUpAt = System.nanoTime() + FIRST_TRIES.toNanos();
        while (link.isAlive()) {
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress(host.host(), host.port()), CONNECT_MILLIS);
                enter(new Wire(socket));
            } catch (IOException e) {
                boolean mayPass = !(e instanceof UnknownHostException || e instanceof ProtocolException);
                if (!hasBeenIn && (!mayPass || System.nanoTime() - giveUpAt > 0)) {
                    link.fail(Text.get(keyOf(e), host));
                }
            }
            LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
        }
    }

    private static String keyOf(IOException failure) {
        if (failure instanceof UnknownHostException) {
            return "error.net.unknownHost";
        }
        return failure instanceof ProtocolException ? "error.net.otherProgram" : "error.net.nobody";
    }

    private void enter(Wire wire) throws IOException {
        wire.setLongestSilence(HELLO_TIME);
        Message.Hello hello = wire.read(Message.Hello.class);
        if (hello.protocol() != Message.PROTOCOL) {
            link.fail(Text.get(
                    hello.protocol() > Message.PROTOCOL ? "error.net.newer" : "error.net.older",
                    hello.protocol(),
                    Message.PROTOCOL));
            return;
        }
        wire.write(List.of(new Message.Join(seat, code.proof(hello.nonce(), seat), hasBeenIn)));
        wire.setLongestSilence(hasBeenIn ? HELLO_TIME : ANSWER_TIME);
        Message.Verdict verdict = wire.read(Message.Answer.class).verdict();
        if (verdict == Message.Verdict.WELCOME) {
            hasBeenIn = true;
            link.serve(wire);
        } else {
            link.fail(Text.of("error.net", hasBeenIn ? Message.Verdict.GONE : verdict));
        }
    }
}
