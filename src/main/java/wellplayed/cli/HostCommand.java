package wellplayed.cli;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.tetris.friend.Terms;
import wellplayed.tetris.net.Address;
import wellplayed.tetris.net.Code;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.text.Text;

@Command(
        name = "host",
        description = "Hosts a match for a friend on your network, and prints the address and the code to join with.",
        footer = "  wellplayed tetris host --first-to 2")
final class HostCommand extends NetCommand {
    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Listen only on this address of the computer (default: on all).")
    private String bind = Address.EVERYWHERE;

    @Option(names = "--port", paramLabel = "N", description = "The port, or 0 for any free one (default: 17474).")
    private int port = Address.USUAL_PORT;

    @Option(
            names = "--code",
            paramLabel = "CODE",
            description = "The code that lets the friend in (default: a random one).")
    private @Nullable String code;

    @Option(
            names = "--first-to",
            paramLabel = "N",
            description = "The rounds that win the match: 1 to 15 (default: 3).")
    private int firstTo = Match.TO_WIN;

    @Option(
            names = "--rules",
            paramLabel = "R",
            completionCandidates = SetupOptions.RuleNames.class,
            description = "modern (default), league, or classic, in which the higher score wins.")
    private RuleSet rules = RuleSet.MODERN;

    @Override
    Lobby open(String ownName) throws IOException {
        Address at = new Address(bind.strip(), inRange("--port", port, 0, Address.LAST_PORT));
        int toWin = inRange("--first-to", firstTo, 1, Friends.MOST_TO_WIN);
        Code secret =
                fromArguments(() -> Optional.ofNullable(code).map(Code::new).orElseGet(Code::random));
        Friends friends = new Friends(ownName, "", toWin, Friends.FULL_SHARE, Friends.FULL_SHARE);
        Lobby lobby = Lobby.host(at, secret, Terms.of(rules, 1, friends), Lobby.PATIENCE);
        lobby.addresses().forEach(address -> terminal().warn(Text.get("network.waiting.line", address, secret.text())));
        return lobby;
    }
}
