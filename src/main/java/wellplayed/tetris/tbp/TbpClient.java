package wellplayed.tetris.tbp;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * The frontend's side of the protocol. It sends a bot the state of a game and asks it for moves. Only {@link #close} may
 * be called while another thread is using it.
 */
public final class TbpClient implements AutoCloseable {
    /** The command that selects the built-in bot. */
    public static final String BUILT_IN = "builtin";

    /** The time limits for a bot to start, and to answer each later request. */
    private static final Duration START_TIMEOUT = Duration.ofSeconds(10);

    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(5);

    /** How many messages of other types may come before an answer. */
    private static final int MOST_IGNORED = 1000;

    /** How long a bot that suggests no move is asked again, and the pause before each time. */
    private static final Duration RETRY_TIMEOUT = Duration.ofSeconds(1);

    private static final Duration RETRY_PAUSE = Duration.ofMillis(1);

    private static final int LONGEST_NAME = 40;

    private final BotConnection connection;
    private final LongSupplier nanoTime;
    private final LongConsumer park;
    private String name;
    private @Nullable Situation shown;
    private @Nullable Placement played;
    private long shownAt;

    /** False for a strength, which searches a fixed number of positions when it is asked, however long it is given. */
    private boolean usesTime = true;

    TbpClient(BotConnection connection, String name) {
        this(connection, name, System::nanoTime, LockSupport::parkNanos);
    }

    /** {@code park} waits for some nanoseconds. It may take far longer, so every time limit is a deadline. */
    TbpClient(BotConnection connection, String name, LongSupplier nanoTime, LongConsumer park) {
        this.connection = connection;
        this.name = name;
        this.nanoTime = nanoTime;
        this.park = park;
    }

    /** Starts a bot, and drops what it writes to its standard error unless it fails. */
    public static TbpClient start(String command) throws IOException {
        return start(command, 0, line -> {});
    }

    /**
     * Starts the built-in bot on one thread, one of its strengths, or an external program. Call {@link #greet} next.
     *
     * @param seed decides when a weak strength plays a random placement
     * @param onErrorLine gets each line of a program's standard error, on another thread
     */
    public static TbpClient start(String command, long seed, Consumer<String> onErrorLine) throws IOException {
        String word = command.strip().toLowerCase(Locale.ROOT);
        Optional<Strength> strength = Strength.ofId(word);
        if (word.isEmpty()) {
            throw Errors.io("error.tbp.noCommand");
        } else if (strength.isPresent()) {
            String title = Text.of("strength", strength.get());
            TbpBot bot = new TbpBot(title, TbpBot.MoveChooser.of(strength.get().strategy(seed)));
            TbpClient client = new TbpClient(BotConnection.to(bot), title);
            client.usesTime = false;
            return client;
        }
        return word.equals(BUILT_IN)
                ? new TbpClient(BotConnection.to(TbpBot.builtIn(1)), BUILT_IN)
                : new TbpClient(new BotProcess(command, onErrorLine), Excerpt.of(command));
    }

    /** Performs the handshake: reads the bot's name and sends the rules. */
    public void greet() throws Forfeit {
        try {
            readName(await("info", START_TIMEOUT));
            connection.send(Messages.of("rules", "randomizer", "seven_bag"));
            await("ready", START_TIMEOUT);
        } catch (Forfeit fault) {
            throw fault.with(connection.errorLines());
        }
    }

    private void readName(Fields info) {
        if (info.json().get("name") instanceof JsonPrimitive given) {
            String plain = given.getAsString().replaceAll("\\p{C}", " ").strip();
            name = plain.isEmpty() ? name : Text.shorten(plain, LONGEST_NAME);
        }
    }

    public String name() {
        return name;
    }

    /** Sends a situation to the bot. If its last move led here, only the changes are sent, so it keeps its search. */
    public void show(Situation situation) {
        Situation expected = shown == null || played == null ? null : shown.after(played);
        if (expected != null && leadsTo(expected, situation)) {
            connection.send(Messages.of("play", "move", Messages.move(requireNonNull(played))));
            situation.queue().stream()
                    .skip(expected.queue().size())
                    .forEach(shape -> connection.send(Messages.of("new_piece", "piece", shape)));
        } else {
            stop();
            connection.send(Messages.start(situation));
        }
        shown = situation;
        played = null;
        shownAt = nanoTime.getAsLong();
    }

    private static boolean leadsTo(Situation expected, Situation actual) {
        return expected.hold().equals(actual.hold())
                && expected.counters().locked() == actual.counters().locked()
                && Collections.indexOfSubList(actual.queue(), expected.queue()) == 0
                && expected.well().toRows().equals(actual.well().toRows());
    }

    /** Waits until {@code thinking} has passed since {@link #show}, and returns the first legal move suggested. */
    public Placement ask(Duration thinking) throws Forfeit {
        long due = shownAt + thinking.toNanos();
        while (usesTime && nanosUntil(due) > 0) {
            park.accept(nanosUntil(due));
        }
        try {
            List<Placement> suggested = suggestions();
            long deadline = nanoTime.getAsLong() + RETRY_TIMEOUT.toNanos();
            while (suggested.isEmpty() && nanosUntil(deadline) > 0) {
                park.accept(RETRY_PAUSE.toNanos());
                suggested = suggestions();
            }
            return firstLegal(suggested);
        } catch (IllegalArgumentException e) {
            throw new Forfeit("error.tbp.notMove", Excerpt.of(String.valueOf(e.getMessage())))
                    .with(connection.errorLines());
        } catch (Forfeit fault) {
            throw fault.with(connection.errorLines());
        }
    }

    /** Returns this bot as a strategy, which throws an {@link UncheckedIOException} if the bot fails. */
    public Strategy asStrategy(Duration thinking) {
        return situation -> {
            try {
                show(situation);
                return ask(thinking);
            } catch (Forfeit fault) {
                throw new UncheckedIOException(fault);
            }
        };
    }

    private long nanosUntil(long deadline) {
        return deadline - nanoTime.getAsLong();
    }

    private List<Placement> suggestions() throws Forfeit {
        connection.send(Messages.of("suggest"));
        return await("suggestion", ANSWER_TIMEOUT).array("moves").asList().stream()
                .map(move ->
                        Messages.readMove(new Fields(move instanceof JsonObject object ? object : new JsonObject())))
                .toList();
    }

    /** Returns the first suggestion whose cells are reachable. Games define spins differently, so ours is used. */
    private Placement firstLegal(List<Placement> suggested) throws Forfeit {
        List<Placement> legal = requireNonNull(shown).placements();
        for (Placement move : suggested) {
            Optional<Placement> nearest = move.nearestOf(legal);
            if (nearest.isPresent()) {
                // The move is sent back exactly as suggested, so that the bot can find it in its search tree.
                played = nearest.get().spin() == move.spin() ? move : null;
                return nearest.get();
            }
        }
        throw suggested.isEmpty()
                ? new Forfeit("error.tbp.noMove")
                : new Forfeit("error.tbp.impossible", Json.compact(Messages.move(suggested.get(0))));
    }

    private Fields await(String type, Duration limit) throws Forfeit {
        long deadline = nanoTime.getAsLong() + limit.toNanos();
        try {
            for (int count = 0; count < MOST_IGNORED; count++) {
                Fields message = connection
                        .receive(deadline)
                        .orElseThrow(() -> new Forfeit("error.tbp.hangs", type, limit.toSeconds()));
                if (message.text("type").equals(type)) {
                    return message;
                } else if (message.text("type").equals("error")) {
                    throw new Forfeit("error.tbp.refuses", Excerpt.of(Json.compact(message.json())));
                }
            }
        } catch (IllegalArgumentException e) {
            throw new Forfeit("error.tbp.notMessage", e.getMessage());
        }
        throw new Forfeit("error.tbp.noAnswer", MOST_IGNORED, type);
    }

    /** Tells the bot to stop searching until it is shown a new situation. */
    public void stop() {
        if (shown != null) {
            connection.send(Messages.of("stop"));
        }
        shown = null;
    }

    /** Shuts the bot down. */
    @Override
    public void close() {
        connection.close();
    }

    /** The frontend's connection to a bot. */
    interface BotConnection extends AutoCloseable {
        /** Sends a message without waiting for the bot to read it. */
        void send(JsonObject message);

        /** Returns the last lines that the bot wrote to its standard error, fit to be shown. */
        default List<String> errorLines() {
            return List.of();
        }

        /** Returns the bot's next message, or nothing if none arrives by the {@link System#nanoTime} deadline. */
        Optional<Fields> receive(long deadline) throws Forfeit;

        /** Shuts the bot down. */
        @Override
        void close();

        /** Returns a connection to a bot in this process. */
        static BotConnection to(TbpBot bot) {
            Deque<JsonObject> answers = new ArrayDeque<>(List.of(bot.info()));
            return new BotConnection() {
                @Override
                public synchronized void send(JsonObject message) {
                    bot.answer(new Fields(message)).ifPresent(answers::add);
                }

                @Override
                public synchronized Optional<Fields> receive(long deadline) {
                    return Optional.ofNullable(answers.poll()).map(Fields::new);
                }

                @Override
                public void close() {
                    send(Messages.of("quit"));
                }
            };
        }
    }
}
