package wellplayed.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.net.Address;
import wellplayed.tetris.net.Code;
import wellplayed.tetris.net.Lobby;

@Command(
        name = "join",
        description = "Joins a match that a friend on your network is hosting.",
        footer = "  wellplayed tetris join 192.168.1.20 --code K7PM3X")
final class JoinCommand extends NetCommand {
    @Parameters(paramLabel = "ADDRESS[:PORT]", description = "Where the friend is hosting.")
    private String address = "";

    @Option(
            names = "--code",
            paramLabel = "CODE",
            required = true,
            description = "The code that the friend's screen shows.")
    private String code = "";

    @Override
    Lobby open(String ownName) {
        return fromArguments(() -> Lobby.join(Address.parse(address), new Code(code), ownName, Lobby.PATIENCE));
    }
}
