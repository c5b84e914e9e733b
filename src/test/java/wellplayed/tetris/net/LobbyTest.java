package wellplayed.tetris.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.tetris.friend.Terms;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.rules.RuleSet;

class LobbyTest {
    private final List<AutoCloseable> opened = new ArrayList<>();

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    private Lobby host() throws IOException {
        Lobby lobby = Loopback.host(Loopback.terms(RuleSet.LEAGUE, 2, 9), Lobby.PATIENCE);
        opened.add(lobby::cancel);
        return lobby;
    }

    private Lobby join(Address at, String code, String name) {
        Lobby lobby = Lobby.join(at, new Code(code), name, Lobby.PATIENCE);
        opened.add(lobby::cancel);
        return lobby;
    }

    private Socket call(Lobby host) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), Loopback.portOf(host));
        opened.add(socket);
        return socket;
    }

    private String failureOf(Address at, String code) {
        Lobby lobby = join(at, code, "Guest");
        return catchThrowable(() -> Loopback.until(
                        "joining fails", () -> lobby.poll(round -> {}).isPresent()))
                .getMessage();
    }

    /** Returns the address of a server that answers its first caller with these bytes. */
    private Address serving(byte[] bytes) throws IOException {
        ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        opened.add(server);
        Link.THREADS.submit(() -> {
            try (Socket caller = server.accept()) {
                caller.getOutputStream().write(bytes);
                return caller.getInputStream().read();
            }
        });
        return new Address(Address.LOOPBACK, server.getLocalPort());
    }

    private static byte[] bytesOf(Message message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Wire.write(new DataOutputStream(bytes), message);
        return bytes.toByteArray();
    }

    @Test
    void theGuestGetsTheTermsAndTheCodeIsReadAsPeopleTypeIt() throws Exception {
        Lobby host = host();
        Loopback.Pair pair = Loopback.Pair.meet(host, join(host.addresses().get(0), " k7p-m3x ", "host\u001b"));
        assertThat(pair.guest().terms())
                .isEqualTo(new Terms(RuleSet.LEAGUE, 1, 9, new Friends("host 2", "Host", 2, 100, 100)));
        assertThat(pair.host().terms().friends().friend()).isEqualTo("host 2");
        assertThat(failureOf(host.addresses().get(0), "K7PM3X")).startsWith("Someone else has joined");
    }

    @Test
    void eachFailureHasItsOwnMessage() throws Exception {
        Lobby host = host();
        Address at = host.addresses().get(0);
        assertThat(failureOf(at, "WRONG")).startsWith("That is not the code");
        assertThatThrownBy(() -> Lobby.host(at, Loopback.CODE, Loopback.terms(RuleSet.MODERN, 1, 1), Lobby.PATIENCE))
                .hasMessageStartingWith("Port " + at.port() + " is in use");
        assertThat(failureOf(serving(bytesOf(new Message.Hello(2, ""))), "A")).contains("a newer version");
        assertThat(failureOf(serving(bytesOf(new Message.Hello(0, ""))), "A")).contains("an older version");
        assertThat(failureOf(serving("SSH-2.0-Other\r\n".getBytes(StandardCharsets.UTF_8)), "A"))
                .contains("is not Well Played");
        host.cancel();
        Loopback.awaitNotListening(at.port());
        assertThat(failureOf(at, "K7PM3X")).startsWith("Nobody is hosting at " + at);
    }

    @Test
    void silentSlowAndBabblingStrangersDoNotKeepTheFriendOut() throws Exception {
        Lobby host = host();
        Socket first = call(host);
        for (int i = 0; i < 2 * Host.MOST_CALLERS; i++) {
            byte[][] openings = {
                {},
                {0, 100, '{'},
                {-1, -1},
                bytesOf(new Message.Moves("D")),
                "GET / HTTP/1.1".getBytes(StandardCharsets.UTF_8)
            };
            call(host).getOutputStream().write(openings[i % 8 < 5 ? i % 8 : i % 2]);
        }
        Loopback.Pair pair = Loopback.Pair.meet(host, join(host.addresses().get(0), "K7PM3X", "Guest"));
        assertThat(pair.host().terms().friends().friend()).isEqualTo("Guest");
        first.setSoTimeout(10_000);
        assertThatCode(() -> first.getInputStream().readAllBytes())
                .as("the oldest stranger has been put out")
                .doesNotThrowAnyException();
    }

    /** This asserts only a least time, which no slow machine can undercut. */
    @Test
    void guessesWaitForEachOtherEvenOnManyConnections() throws Exception {
        Lobby host = host();
        long start = System.nanoTime();
        List<Wire> guessers = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Wire wire = new Wire(call(host));
            String nonce = wire.read(Message.Hello.class).nonce();
            wire.write(List.of(new Message.Join("seat", new Code("GUESS" + i).proof(nonce, "seat"), false)));
            guessers.add(wire);
        }
        for (Wire wire : guessers) {
            assertThat(wire.read(Message.Answer.class).verdict()).isEqualTo(Message.Verdict.WRONG_CODE);
        }
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Host.AFTER_WRONG_CODE.multipliedBy(3));
    }

    @Test
    void aProofIsGoodForOneConnectionOnly() throws Exception {
        Lobby host = host();
        String overheard = Loopback.CODE.proof(
                new Wire(call(host)).read(Message.Hello.class).nonce(), "seat");
        Wire wire = new Wire(call(host));
        wire.read(Message.Hello.class);
        wire.write(List.of(new Message.Join("seat", overheard, false)));
        assertThat(wire.read(Message.Answer.class).verdict()).isEqualTo(Message.Verdict.WRONG_CODE);
    }

    @Test
    void aMessageIsLimitedInSizeAndRate() throws Exception {
        byte[] large = bytesOf(new Message.Moves("t".repeat(Wire.MAX_BYTES)));
        assertThatThrownBy(() -> Wire.read(new DataInputStream(new ByteArrayInputStream(large))))
                .hasMessageContaining("more than 16,384 bytes");

        ByteArrayOutputStream flood = new ByteArrayOutputStream();
        for (int i = 0; i <= Wire.MAX_PER_SECOND; i++) {
            flood.write(bytesOf(new Message.Ack(i)));
        }
        try (Wire wire = new Wire(new Socket(
                InetAddress.getLoopbackAddress(), serving(flood.toByteArray()).port()))) {
            long start = System.nanoTime();
            for (int i = 0; i <= Wire.MAX_PER_SECOND; i++) {
                assertThat(wire.read()).isEqualTo(new Message.Ack(i));
            }
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(990));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "192.168.1.20, 192.168.1.20",
        "' den.local:5000 ', den.local:5000",
        "10.0.0.2:17474, 10.0.0.2",
        "::1, [::1]",
        "[::1]:9, [::1]:9"
    })
    void anAddressIsReadWithOrWithoutItsPort(String typed, String shown) {
        assertThat(Address.parse(typed)).hasToString(shown);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a b", "host:0", "host:70000", "host:x", "http://host", "me@host", "300.1.1.1"})
    void anythingElseIsNoAddress(String typed) {
        assertThatThrownBy(() -> Address.parse(typed)).hasMessageContaining("is not an address");
    }
}
