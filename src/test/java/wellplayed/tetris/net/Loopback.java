package wellplayed.tetris.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import wellplayed.settings.Settings;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.friend.Phase;
import wellplayed.tetris.friend.Terms;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.RuleSet;

/** Hosts and joins matches on loopback, for the tests. */
public final class Loopback {
    public static final Code CODE = new Code("K7PM3X");

    private Loopback() {}

    public static Terms terms(RuleSet rules, int firstTo, long seed) {
        return new Terms(rules, 1, seed, new Friends("Host", "", firstTo, 100, 100));
    }

    public static Lobby host(Terms terms, Duration patience) throws IOException {
        return Lobby.host(new Address(Address.LOOPBACK, 0), CODE, terms, patience);
    }

    /** Sets a data folder to host on loopback, at any free port. */
    public static void hostOnlyHere(Path home) throws IOException {
        Files.writeString(
                Files.createDirectories(home).resolve(Settings.FILE_NAME),
                "{\"hostAddress\": \"127.0.0.1\", \"hostPort\": 0}");
    }

    public static int portOf(Lobby host) {
        return host.addresses().get(0).port();
    }

    /** Repeats some work until it returns true, and fails if that takes a minute. */
    public static void until(String what, Callable<Boolean> work) throws Exception {
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!work.call()) {
            if (System.nanoTime() - end > 0) {
                throw new AssertionError("Waited in vain until " + what);
            }
            Thread.sleep(5);
        }
    }

    public static boolean isListening(int port) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.getLocalPort() != port; // A socket can connect to itself, if it is given the same port.
        } catch (ConnectException e) {
            return false;
        }
    }

    /** Both sides of a match, and the rounds that each has kept. */
    record Pair(NetMatch host, NetMatch guest, List<Attempt> hostsRounds, List<Attempt> guestsRounds)
            implements AutoCloseable {
        static Pair meet(Lobby hosting, Lobby joining) throws Exception {
            List<Attempt> hosts = new ArrayList<>();
            List<Attempt> guests = new ArrayList<>();
            until(
                    "both are in",
                    () -> hosting.poll(hosts::add).isPresent()
                            && joining.poll(guests::add).isPresent());
            return new Pair(hosting.match().orElseThrow(), joining.match().orElseThrow(), hosts, guests);
        }

        void await(Phase hosts, Phase guests) throws Exception {
            until(hosts + " and " + guests, () -> {
                host.update();
                guest.update();
                return host.phase() == hosts && guest.phase() == guests;
            });
        }

        void begin() throws Exception {
            host.goOn();
            guest.goOn();
            await(Phase.PLAYING, Phase.PLAYING);
        }

        /** Returns the host's saves of the rounds, after checking that the guest has the very same. */
        List<SavedGame> agreedRounds() {
            List<SavedGame> saves =
                    hostsRounds.stream().map(round -> round.snapshot().saved()).toList();
            assertThat(guestsRounds.stream()
                            .map(round -> round.otherSide().snapshot().saved()))
                    .isEqualTo(saves);
            return saves;
        }

        @Override
        public void close() {
            host.quit();
            guest.quit();
        }
    }

    /** A closed port goes on taking calls until the thread that waited on it has woken up. */
    public static void awaitNotListening(int port) throws Exception {
        until("nothing listens on the port", () -> !isListening(port));
    }
}
