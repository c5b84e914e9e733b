package wellplayed.tetris.tbp;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.search.Placement;

/** The frontend's side of the protocol: it keeps a bot told of a game, and asks it for moves. For one thread. */
public final class TbpClient implements AutoCloseable {
    /** The command that stands for our own bot. */
    public static final String BUILT_IN = "builtin";

    /** How long a bot may take to start, and to answer anything later. */
    private static final Duration TO_START = Duration.ofSeconds(10);

    private static final Duration TO_ANSWER = Duration.ofSeconds(5);

    /** How many messages of other kinds may come before an answer. */
    private static final int MOST_IGNORED = 1000;

    /** A bot that has no move yet is asked again, for so many milliseconds. */
    private static final int PATIENCE_MILLIS = 1000;

    private static final int LONGEST_NAME = 40;

    private final BotConnection connection;
    private String name;
    private @Nullable Situation told;
    private @Nullable Placement played;
    private long toldAt;

    TbpClient(BotConnection connection, String name) {
        this.connection = connection;
        this.name = name;
    }

    /** Starts a bot: ours, on one thread, or a program. It must then be {@link #greet greeted}. */
    public static TbpClient start(String command) throws IOException {
        return isBuiltIn(command)
                ? new TbpClient(BotConnection.to(TbpBot.builtIn(1)), BUILT_IN)
                : new TbpClient(new BotProcess(command), command);
    }

    private static boolean isBuiltIn(String command) {
        return command.strip().equalsIgnoreCase(BUILT_IN);
    }

    /** Learns the bot's name, and agrees on the rules. */
    public void greet() throws Forfeit {
        Fields info = await("info", TO_START);
        if (info.json().get("name") instanceof JsonPrimitive given) {
            String plain = given.getAsString().replaceAll("\\p{C}", " ").strip();
            name = plain.isEmpty() ? name : plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
        }
        connection.send(Messages.of("rules", "randomizer", "seven_bag"));
        await("ready", TO_START);
    }

    public String name() {
        return name;
    }

    /** Sets the bot thinking. If its last move led here it is told just that, and can keep what it has worked out. */
    public void show(Situation situation) {
        Situation expected = told == null || played == null ? null : told.after(played);
        if (expected != null && leadsTo(expected, situation)) {
            connection.send(Messages.of("play", "move", Messages.move(requireNonNull(played))));
            situation.queue().stream()
                    .skip(expected.queue().size())
                    .forEach(shape -> connection.send(Messages.of("new_piece", "piece", shape)));
        } else {
            stop();
            connection.send(Messages.start(situation));
        }
        told = situation;
        played = null;
        toldAt = System.nanoTime();
    }

    private static boolean leadsTo(Situation expected, Situation actual) {
        return expected.hold().equals(actual.hold())
                && expected.counters().locked() == actual.counters().locked()
                && Collections.indexOfSubList(actual.queue(), expected.queue()) == 0
                && expected.well().toRows().equals(actual.well().toRows());
    }

    /** Lets the bot think until so long after it was shown the situation, and returns the first possible move it names. */
    public Placement ask(Duration thinking) throws Forfeit {
        for (long left = thinking.toNanos(); left > 0; left = toldAt + thinking.toNanos() - System.nanoTime()) {
            LockSupport.parkNanos(Math.min(left, toldAt + thinking.toNanos() - System.nanoTime()));
        }
        try {
            List<Placement> wishes = suggestions();
            for (int tries = 0; wishes.isEmpty() && tries < PATIENCE_MILLIS; tries++) {
                LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
                wishes = suggestions();
            }
            return firstPossible(wishes);
        } catch (IllegalArgumentException e) {
            throw new Forfeit("error.tbp.notMove", e.getMessage());
        }
    }

    private List<Placement> suggestions() throws Forfeit {
        connection.send(Messages.of("suggest"));
        return await("suggestion", TO_ANSWER).array("moves").asList().stream()
                .map(move ->
                        Messages.readMove(new Fields(move instanceof JsonObject object ? object : new JsonObject())))
                .toList();
    }

    /** Games differ in what they call a spin, so a move whose cells can be reached is played with the spin that it has here. */
    private Placement firstPossible(List<Placement> wishes) throws Forfeit {
        List<Placement> possible = requireNonNull(told).placements();
        for (Placement wish : wishes) {
            Optional<Placement> nearest = possible.stream()
                    .filter(wish::covers)
                    .min(Comparator.comparingInt(place -> Math.abs(place.spin().compareTo(wish.spin()))));
            if (nearest.isPresent()) {
                // The bot is told its own move, by which it finds its place in its search.
                played = nearest.get().spin() == wish.spin() ? wish : null;
                return nearest.get();
            }
        }
        throw wishes.isEmpty()
                ? new Forfeit("error.tbp.noMove")
                : new Forfeit("error.tbp.impossible", Json.compact(Messages.move(wishes.get(0))));
    }

    private Fields await(String type, Duration limit) throws Forfeit {
        long deadline = System.nanoTime() + limit.toNanos();
        try {
            for (int count = 0; count < MOST_IGNORED; count++) {
                Fields message = connection
                        .receive(deadline)
                        .orElseThrow(() -> new Forfeit("error.tbp.hangs", type, limit.toSeconds()));
                if (message.text("type").equals(type)) {
                    return message;
                } else if (message.text("type").equals("error")) {
                    throw new Forfeit("error.tbp.refuses", Json.compact(message.json()));
                }
            }
        } catch (IllegalArgumentException e) {
            throw new Forfeit("error.tbp.notMessage", e.getMessage());
        }
        throw new Forfeit("error.tbp.noAnswer", MOST_IGNORED, type);
    }

    /** Lets the bot rest until it is shown a new situation. */
    public void stop() {
        if (told != null) {
            connection.send(Messages.of("stop"));
        }
        told = null;
    }

    /** Ends the bot's process. */
    @Override
    public void close() {
        connection.close();
    }
}
