package wellplayed.tetris.tbp;

import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import wellplayed.json.Fields;

/** The frontend's way to a bot. */
interface BotConnection extends AutoCloseable {
    /** Sends a message without waiting for the bot to read it. */
    void send(JsonObject message);

    /** Returns the bot's next message, if it comes before this time of {@link System#nanoTime}. */
    Optional<Fields> receive(long deadline) throws Forfeit;

    /** Ends the bot. */
    @Override
    void close();

    /** Returns a way to a bot in this process. */
    static BotConnection to(TbpBot bot) {
        Deque<JsonObject> answers = new ArrayDeque<>(List.of(bot.info()));
        return new BotConnection() {
            @Override
            public void send(JsonObject message) {
                bot.answer(new Fields(message)).ifPresent(answers::add);
            }

            @Override
            public Optional<Fields> receive(long deadline) {
                return Optional.ofNullable(answers.poll()).map(Fields::new);
            }

            @Override
            public void close() {
                send(Messages.of("quit"));
            }
        };
    }
}
