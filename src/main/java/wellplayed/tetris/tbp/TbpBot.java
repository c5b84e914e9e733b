package wellplayed.tetris.tbp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.bot.Bot.Plan;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Errors;
import wellplayed.text.Text;
import wellplayed.text.Version;

/** The bot's side of the protocol. It tracks the frontend's game and suggests moves. */
public final class TbpBot {
    /** The most bricks that are searched. More would only make the beam narrower. */
    private static final int BRICKS_SEARCHED = 12;

    private static final double NANOS_PER_SECOND = 1e9;

    private final String name;
    private final MoveChooser chooser;
    private @Nullable Situation situation;
    private @Nullable BagState bag;
    private long thinkingSince;

    TbpBot(String name, MoveChooser chooser) {
        this.name = name;
        this.chooser = chooser;
    }

    /** Creates the built-in bot, which searches between messages on that many threads. Internal. */
    public static TbpBot builtIn(int threads) {
        return new TbpBot("Well Played", new BackgroundSearch(threads));
    }

    /** Runs a strategy as a TBP bot on standard input and output, until the frontend quits. Meanwhile, whatever else is
     * printed to {@code System.out} goes to standard error, where it cannot break the protocol. An exception of the
     * strategy ends this call. */
    public static void serve(String name, Strategy strategy) throws IOException {
        TbpBot bot = new TbpBot(name, MoveChooser.of(strategy));
        PrintStream protocol = System.out;
        System.setOut(System.err);
        try {
            bot.run(
                    new InputStreamReader(System.in, UTF_8),
                    new PrintWriter(protocol, true, UTF_8),
                    System.err::println);
        } finally {
            System.setOut(protocol);
        }
    }

    /** Answers messages until {@code quit} or the end of input. Invalid ones are reported and skipped. Internal. */
    public void run(Reader in, PrintWriter out, Consumer<String> warnings) throws IOException {
        send(info(), out);
        LineReader lines = new LineReader(in);
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            try {
                Fields message = Messages.parse(line.get());
                if (message.text("type").equals("quit")) {
                    break;
                }
                Optional<JsonObject> answer = answer(message);
                if (answer.isPresent()) {
                    send(answer.get(), out);
                }
            } catch (IllegalArgumentException e) {
                warnings.accept(Text.get("error.tbp.skipped", Excerpt.of(String.valueOf(e.getMessage()))));
            }
        }
        chooser.stop();
    }

    private static void send(JsonObject message, PrintWriter out) throws IOException {
        out.println(Json.compact(message));
        if (out.checkError()) { // This also flushes.
            throw Errors.io("error.tbp.cannotAnswer");
        }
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
            case "stop", "quit" -> setSituation(null);
            default -> {} // The protocol allows new message types, so unknown ones are ignored.
        }
        return Optional.empty();
    }

    private void start(Fields message) {
        setSituation(null);
        bag = new BagState(message);
        setSituation(Messages.readStart(message));
    }

    private void play(Placement move) {
        Situation before = playable(current());
        if (!before.shapes().contains(move.shape()) || !before.well().fits(move.brick(), 0, 0)) {
            throw Errors.invalid("error.tbp.unplayable");
        }
        setSituation(before.after(move));
    }

    private void add(Shape piece) {
        if (current().queue().size() == Messages.LONGEST_QUEUE) {
            throw Errors.invalid("error.tbp.queueFull", Messages.LONGEST_QUEUE);
        }
        requireNonNull(bag).take(piece);
        setSituation(current().with(piece));
    }

    private Situation current() {
        if (situation == null) {
            throw Errors.invalid("error.tbp.noGame");
        }
        return situation;
    }

    /** With an empty queue, only the held brick can be played, so it counts as the falling one. */
    private static Situation playable(Situation known) {
        return known.queue().isEmpty() && known.hold().isPresent()
                ? Situation.fromProtocol(
                        known.rules(),
                        known.well(),
                        List.of(known.hold().get()),
                        Optional.empty(),
                        known.counters().streak())
                : known;
    }

    private void setSituation(@Nullable Situation known) {
        situation = known;
        thinkingSince = System.nanoTime();
        Situation next = known == null ? null : playable(known);
        if (next == null || next.queue().isEmpty()) {
            chooser.stop();
        } else {
            Optional<Shape> certain =
                    next.queue().size() > 1 ? requireNonNull(bag).certainNext() : Optional.empty();
            chooser.setSituation(certain.map(next::with).orElse(next).limitedTo(BRICKS_SEARCHED));
        }
    }

    private JsonObject suggestion() {
        Optional<Plan> plan =
                situation == null || playable(situation).queue().isEmpty() ? Optional.empty() : chooser.suggest();
        List<JsonObject> moves =
                plan.isEmpty() ? List.of() : List.of(Messages.move(plan.get().first()));
        JsonObject suggestion = Messages.of("suggestion", "moves", moves);
        plan.filter(found -> found.nodes() > 0).ifPresent(found -> {
            JsonObject info = new JsonObject();
            info.addProperty("nodes", found.nodes());
            long nanos = System.nanoTime() - thinkingSince + 1;
            info.addProperty("nps", Math.round(found.nodes() * NANOS_PER_SECOND / nanos));
            info.addProperty("depth", found.line().size());
            suggestion.add("move_info", info);
        });
        return suggestion;
    }

    /** The bricks left in the bag of the frontend's randomizer, as far as the frontend has reported them. */
    private static final class BagState {
        private final List<Shape> left = new ArrayList<>();
        private final List<Shape> whenFull = new ArrayList<>();

        /** Reads the randomizer of a {@code start} message. If it is not a bag, no brick is ever predicted. */
        BagState(Fields start) {
            Fields randomizer =
                    start.has("randomizer") ? start.object("randomizer") : new Fields(Messages.of("unknown"));
            String type = randomizer.text("type");
            if (type.equals("seven_bag")) {
                randomizer.texts("bag_state").stream()
                        .map(Messages::readShape)
                        .distinct()
                        .forEach(left::add);
                whenFull.addAll(Shape.ALL);
            } else if (type.equals("general_bag")) {
                addCounted(randomizer.object("current_bag"), left);
                addCounted(randomizer.object("filled_bag"), whenFull);
            }
        }

        private static void addCounted(Fields counts, List<Shape> bag) {
            for (Shape shape : Shape.ALL) {
                int count = counts.has(shape.name()) ? counts.whole(shape.name(), 0, Messages.LONGEST_QUEUE) : 0;
                bag.addAll(Collections.nCopies(count, shape));
            }
        }

        void take(Shape dealt) {
            if (left.isEmpty()) {
                left.addAll(whenFull);
            }
            left.remove(dealt);
        }

        /** Returns the next brick if only one shape is left in the bag. */
        Optional<Shape> certainNext() {
            return left.stream().distinct().count() == 1 ? Optional.of(left.get(0)) : Optional.empty();
        }
    }

    /** Chooses the bot's moves. */
    interface MoveChooser {
        /** Sets the situation to choose a move for, which must have a falling brick. */
        void setSituation(Situation situation);

        /** Returns the best plan so far for the last situation, or nothing if that has no placement. */
        Optional<Plan> suggest();

        /** Stops any background work until the next situation is set. */
        default void stop() {}

        /** Returns a chooser that runs a strategy only when it is asked for a suggestion. */
        static MoveChooser of(Strategy strategy) {
            return new MoveChooser() {
                private Optional<Situation> current = Optional.empty();

                @Override
                public void setSituation(Situation situation) {
                    current = Optional.of(situation);
                }

                @Override
                public Optional<Plan> suggest() {
                    try {
                        return current.filter(
                                        situation -> !situation.placements().isEmpty())
                                .map(situation -> new Plan(List.of(strategy.choose(situation)), 0, 0));
                    } catch (IllegalArgumentException e) {
                        // Left as it is, this would be taken for a bad message of the frontend's, and be skipped.
                        throw new IllegalStateException(e);
                    }
                }
            };
        }
    }
}
