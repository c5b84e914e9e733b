package wellplayed.tetris.tbp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.bot.Plan;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Errors;
import wellplayed.text.Text;
import wellplayed.text.Version;

/** The bot's side of the protocol: it follows a frontend's game, and suggests moves. */
public final class TbpBot {
    /** A longer queue would only make the search narrower. */
    private static final int BRICKS_SEARCHED = 12;

    private static final double NANOS_PER_SECOND = 1e9;

    private final String name;
    private final MoveChooser chooser;
    private @Nullable Situation situation;
    private @Nullable BagState bag;
    private boolean thinking;
    private long thinkingSince;

    TbpBot(String name, MoveChooser chooser) {
        this.name = name;
        this.chooser = chooser;
    }

    /** Makes the built-in bot, which thinks between messages on so many threads. Internal. */
    public static TbpBot builtIn(int threads) {
        return new TbpBot("Well Played", new BackgroundSearch(threads));
    }

    /** Plays a strategy on standard input and output, until the frontend quits. */
    public static void serve(String name, Strategy strategy) throws IOException {
        new TbpBot(name, MoveChooser.of(strategy))
                .run(
                        new InputStreamReader(System.in, UTF_8),
                        new PrintWriter(System.out, true, UTF_8),
                        System.err::println);
    }

    /** Answers messages until {@code quit} or their end. One that cannot be used is complained of and skipped. Internal. */
    public void run(Reader in, PrintWriter out, Consumer<String> complaints) throws IOException {
        Consumer<JsonObject> send = message -> {
            out.println(Json.compact(message));
            out.flush();
        };
        send.accept(info());
        LineReader lines = new LineReader(in);
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            try {
                Fields message = Messages.parse(line.get());
                if (message.text("type").equals("quit")) {
                    break;
                }
                answer(message).ifPresent(send);
            } catch (IllegalArgumentException e) {
                complaints.accept(Text.get("error.tbp.skipped", e.getMessage()));
            }
        }
        chooser.rest();
    }

    JsonObject info() {
        JsonObject info = Messages.of("info", "name", name);
        info.addProperty("version", Version.number());
        info.addProperty("author", name);
        info.add("features", Json.tree(List.of("randomizer", "move_info")));
        return info;
    }

    Optional<JsonObject> answer(Fields message) {
        switch (message.text("type")) {
            case "rules" -> {
                return Optional.of(Messages.of("ready"));
            }
            case "suggest" -> {
                return Optional.of(suggestion());
            }
            case "start" -> start(message);
            case "play" -> play(Messages.readMove(message.object("move")));
            case "new_piece" -> add(Messages.readShape(message.text("piece")));
            case "stop", "quit" -> turnTo(null);
            default -> {} // The protocol leaves room for new kinds of message.
        }
        return Optional.empty();
    }

    private void start(Fields message) {
        turnTo(null);
        bag = new BagState(message);
        turnTo(Messages.readStart(message));
    }

    private void play(Placement move) {
        Situation before = current();
        if (!before.shapes().contains(move.shape()) || !before.well().fits(move.brick(), 0, 0)) {
            throw Errors.invalid("error.tbp.unplayable");
        }
        turnTo(before.after(move));
    }

    private void add(Shape piece) {
        if (current().queue().size() == Messages.LONGEST_QUEUE) {
            throw Errors.invalid("error.tbp.queueFull", Messages.LONGEST_QUEUE);
        }
        requireNonNull(bag).take(piece);
        turnTo(current().with(piece));
    }

    private Situation current() {
        if (situation == null) {
            throw Errors.invalid("error.tbp.noGame");
        }
        return situation;
    }

    private void turnTo(@Nullable Situation next) {
        situation = next;
        thinking = next != null && !next.queue().isEmpty();
        thinkingSince = System.nanoTime();
        if (next == null || !thinking) {
            chooser.rest();
        } else {
            Optional<Shape> certain = requireNonNull(bag)
                    .certainNext()
                    .filter(shape -> next.queue().size() > 1);
            chooser.consider(certain.map(next::with).orElse(next).seeing(BRICKS_SEARCHED));
        }
    }

    private JsonObject suggestion() {
        Optional<Plan> plan = thinking ? chooser.suggest() : Optional.empty();
        JsonObject suggestion = Messages.of(
                "suggestion",
                "moves",
                plan.map(Plan::first).map(Messages::move).stream().toList());
        plan.filter(found -> found.nodes() > 0).ifPresent(found -> {
            JsonObject info = new JsonObject();
            info.addProperty("nodes", found.nodes());
            info.addProperty(
                    "nps", Math.round(found.nodes() * NANOS_PER_SECOND / (System.nanoTime() - thinkingSince + 1)));
            info.addProperty("depth", found.line().size());
            suggestion.add("move_info", info);
        });
        return suggestion;
    }
}
