package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.net.Address;
import wellplayed.tetris.net.Code;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.net.Loopback;
import wellplayed.tetris.net.Partner;
import wellplayed.tetris.rules.RuleSet;

class NetCommandsTest {
    @TempDir
    Path home;

    @Test
    void aBotJoinsAndPrintsTheHostsWinsFirst() throws Exception {
        Lobby lobby = Loopback.host(Loopback.terms(RuleSet.MODERN, 2, 1), Lobby.PATIENCE);
        try (Partner host = new Partner(lobby).giveUp()) {
            String address = lobby.addresses().get(0).toString();
            assertThat(Cli.run(home, "tetris", "join", address, "--code", "other", "--bot", "casual"))
                    .satisfies(wrong -> assertThat(wrong.err()).contains("That is not the code"))
                    .returns(1, Cli::code);
            Path saves = home.resolve("rounds");
            Cli run = Cli.run(
                    home,
                    "tetris",
                    "join",
                    address,
                    "--code",
                    "k7pm3x",
                    "--bot",
                    "Casual",
                    "--json",
                    "--save",
                    saves.toString());
            assertThat(run).isEqualTo(new Cli(0, "{\"wins\":[0,2]}\n", ""));
            assertThat(SaveFile.read(saves.resolve("round-2.wpgame")))
                    .isEqualTo(host.rounds().get(1).snapshot().saved());
        }
    }

    @Test
    void aBotHostsAndSaysWhereToJoin() throws Exception {
        int port;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = taken.getLocalPort();
            Cli refused =
                    Cli.run(home, "tetris", "host", "--bind", "127.0.0.1", "--port", "" + port, "--bot", "casual");
            assertThat(refused.err()).contains("Port " + port + " is in use");
            assertThat(refused.code()).isEqualTo(1);
        }
        try (Partner guest = new Partner(
                        Lobby.join(new Address("127.0.0.1", port), new Code("abc"), "Guest", Lobby.PATIENCE))
                .giveUp()) {
            Cli run = Cli.run(
                    home,
                    ("tetris host --bind 127.0.0.1 --code abc --first-to 1 --bot casual --port " + port).split(" "));
            assertThat(run.err()).contains("wellplayed tetris join 127.0.0.1:" + port + " --code ABC");
            assertThat(run.out()).isEqualTo("Casual bot  1 – 0  Guest\n");
            assertThat(guest.rounds()).hasSize(1);
            Loopback.awaitNotListening(port);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            host --bind 127.0.0.1 --bot best                | is not a strength
            host --bind 127.0.0.1 --bot casual --first-to 0 | --first-to
            host --bind 127.0.0.1 --bot casual --port 70000 | --port
            host --bind 127.0.0.1 --save folder             | --save needs --bot
            join 127.0.0.1:x --code a --bot casual          | is not an address
            join 127.0.0.1 --code=- --bot casual            | A code has 1 to 40
            """)
    void aWrongArgumentIsNamed(String arguments, String message) {
        Cli run = Cli.run(home, ("tetris " + arguments).split(" "));
        assertThat(run.err()).contains(message);
        assertThat(run.code()).isEqualTo(2);
    }
}
