package wellplayed.tetris.net;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.testing.Games;
import wellplayed.tetris.friend.Terms;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.rules.RuleSet;

/** A link without a connection, on which the test speaks for the friend. */
public final class ScriptedLink extends Link {
    private final Deque<Message> said = new ArrayDeque<>();

    ScriptedLink() {
        super(Lobby.PATIENCE);
    }

    /** Returns a match whose first round has begun. */
    NetMatch begin(Terms terms) {
        NetMatch match = new NetMatch(terms, this, Optional.empty(), round -> {});
        say(new Message.Ready());
        match.update();
        match.goOn();
        return match;
    }

    void say(Message message) {
        said.add(message);
    }

    @Override
    Optional<Message> poll() {
        return Optional.ofNullable(said.poll());
    }

    @Override
    boolean isUp() {
        return true;
    }

    /** Reads a text as the bytes of a connection, and then each of its lines as a message to a match that is being played. */
    public static void fuzz(String text) {
        ScriptedLink link = new ScriptedLink();
        NetMatch match = link.begin(Loopback.terms(RuleSet.ALL.get(text.length() % RuleSet.ALL.size()), 2, 1));
        readAll(text.getBytes(StandardCharsets.ISO_8859_1), message -> {});
        text.lines().limit(50).forEach(line -> {
            byte[] json = line.getBytes(StandardCharsets.UTF_8);
            byte[] frame = ByteBuffer.allocate(2 + json.length)
                    .putShort((short) json.length)
                    .put(json)
                    .array();
            // Instrumented, the engine is too slow for the two million moves that a game may have.
            readAll(
                    frame,
                    message -> link.say(
                            message.toJson().matches(".*\\*\\d{4,6}\\D.*|.*\\*1\\d{6}\\D.*")
                                    ? new Message.End()
                                    : message));
            match.update();
            match.goOn();
            if (match.mayMove(match.game())) {
                Games.play(match.game(), "drop wait");
            }
        });
        match.quit();
    }

    private static void readAll(byte[] bytes, Consumer<Message> take) {
        DataInputStream stream = new DataInputStream(new ByteArrayInputStream(bytes));
        try {
            while (stream.available() > 0) {
                take.accept(Wire.read(stream));
            }
        } catch (IOException refused) {
            // This is how the reader turns bad input away.
        }
    }

    public static Stream<String> samples() {
        Friends friends = new Friends("A", "B", 2, 100, 50);
        return Stream.of(
                        List.<Message>of(
                                new Message.Hello(1, "ab"),
                                new Message.Join("s", "p", false),
                                new Message.Answer(Message.Verdict.WELCOME)),
                        List.<Message>of(
                                new Message.Ack(3), new Message.Name("A"), new Message.Offer("modern1", 1, 7, friends)),
                        List.<Message>of(
                                new Message.Moves("L t*3 C H s*2 D"), new Message.Pause(true), new Message.Bye(false)),
                        List.<Message>of(
                                new Message.Moves("D*11"),
                                new Message.End(),
                                new Message.Ready(),
                                new Message.Moves("G:2 V")))
                .map(messages -> messages.stream().map(Message::toJson).collect(Collectors.joining("\n")));
    }
}
