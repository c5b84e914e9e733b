package wellplayed.tetris.tbp;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.time.Duration;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.json.Fields;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** The fuzzer's way into both sides of the protocol. */
public final class TbpFuzzing {
    private static final Situation START = Situation.of(new TetrisGame(Setup.of(Mode.VERSUS, 1)));
    private static final Strategy BOT = Strategy.builtIn(1);

    private TbpFuzzing() {}

    public static Stream<String> samples() {
        String move = Messages.move(START.placements().get(0)).toString();
        return Stream.of(
                Messages.start(START) + "\n{\"type\":\"play\",\"move\":" + move
                        + "}\n{\"type\":\"new_piece\",\"piece\":\"T\"}\n{\"type\":\"suggest\"}",
                """
                {"type":"rules"}
                {"type":"start","hold":"T","queue":["I"],"board":[[null,"G","G","G","G","G","G","G","G","G"]],\
                "randomizer":{"type":"general_bag","current_bag":{"I":1},"filled_bag":{"O":2}}}
                {"type":"suggest"}
                {"type":"stop"}
                """,
                "{\"type\":\"info\",\"name\":\"A\"}\n{\"type\":\"ready\"}\n{\"type\":\"suggestion\",\"moves\":[" + move
                        + "]}");
    }

    public static void feed(String text) throws IOException {
        new TbpBot("", TbpBot.MoveChooser.of(BOT))
                .run(new StringReader(text), new PrintWriter(Writer.nullWriter()), complaint -> {});
        Iterator<String> lines = text.lines().iterator();
        try (TbpClient client = new TbpClient(
                new TbpClient.BotConnection() {
                    @Override
                    public void send(JsonObject message) {}

                    @Override
                    public Optional<Fields> receive(long deadline) {
                        return lines.hasNext() ? Optional.of(Messages.parse(lines.next())) : Optional.empty();
                    }

                    @Override
                    public void close() {}
                },
                "")) {
            client.greet();
            client.show(START);
            client.ask(Duration.ZERO);
        }
    }
}
