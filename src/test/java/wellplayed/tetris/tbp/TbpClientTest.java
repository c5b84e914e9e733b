package wellplayed.tetris.tbp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.json.Fields;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class TbpClientTest {
    private long nanos;

    /** The shortest pause takes 12 ms on Windows. At 0.1 ms, pauses end early, which Java also allows. */
    @ParameterizedTest
    @ValueSource(longs = {100_000, 1_000_000, 12_000_000})
    void aBotWithoutAMoveGetsItsThinkingTimeAndOneSecondHoweverLongAPauseTakes(long pause) {
        TbpClient client = new TbpClient(new Clueless(), "Clueless", () -> nanos, asked -> nanos += pause);
        client.show(Situation.of(new TetrisGame(Setup.of(Mode.VERSUS, 1))));
        assertThatIOException()
                .isThrownBy(() -> client.ask(Duration.ofMillis(120)))
                .withMessage("has no move");
        assertThat(Duration.ofNanos(nanos).toMillis()).isBetween(1120L, 1132L);
    }

    private static final class Clueless implements TbpClient.BotConnection {
        @Override
        public void send(JsonObject message) {}

        @Override
        public Optional<Fields> receive(long deadline) {
            return Optional.of(new Fields(Messages.of("suggestion", "moves", List.of())));
        }

        @Override
        public void close() {}
    }
}
