package wellplayed.tetris.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * The contents of a {@code .wpgame} file: a game's setup, its moves and the result that they must give.
 *
 * @param moves the moves in the form of {@link MoveText}
 */
public record SavedGame(Setup setup, String moves, Result result, Optional<Ticket> ticket, Optional<Rival> rival) {
    /** The maximum clock steps in a save, about three days. These four limits keep loading under two seconds. */
    public static final int MAX_STEPS = 16_000_000;

    /** The maximum number of key and gravity moves. */
    public static final int MAX_MOVES = 2_000_000;

    /** The maximum number of position edits, hints and incoming attacks together. */
    public static final int MAX_EDITS = 30_000;

    /** The maximum number of bricks, about nine hours at three a second. */
    public static final int MAX_BRICKS = 100_000;

    /** Creates a save without a rival. */
    public SavedGame(Setup setup, String moves, Result result, Optional<Ticket> ticket) {
        this(setup, moves, result, ticket, Optional.empty());
    }

    /** Returns a save of the game in its current state. */
    public static SavedGame of(TetrisGame game) {
        return new SavedGame(game.getSetup(), MoveText.write(game.getLog()), Result.of(game), Optional.empty());
    }

    public SavedGame with(Ticket newTicket) {
        return new SavedGame(setup, moves, result, Optional.of(newTicket), rival);
    }

    public SavedGame with(Match match) {
        return new SavedGame(setup, moves, result, ticket, Optional.of(Rival.of(match)));
    }

    /** Returns the names and the terms, if this is a round between two people. */
    public Optional<Friends> friends() {
        return rival.flatMap(Rival::friends);
    }

    /** Replays and checks the rival's moves, and returns the match. It is empty if there is no rival. */
    public Optional<Match> playMatch() throws SaveException {
        if (rival.isEmpty()) {
            return Optional.empty();
        }
        Rival other = rival.get();
        return Optional.of(
                new Match(other.name(), other.game(setup).play(), other.won(), other.lost(), other.friends()));
    }

    /** Replays the moves in a new game. Throws if they are invalid or do not give the recorded result. */
    public TetrisGame play() throws SaveException {
        return play(game -> {});
    }

    /** Replays the game as {@link #play()} does, and calls {@code onLock} each time a brick locks. */
    public TetrisGame play(Consumer<TetrisGame> onLock) throws SaveException {
        TetrisGame game = new TetrisGame(setup);
        Consumer<GameEvent> listener = event -> {
            if (event instanceof GameEvent.Locked) {
                onLock.accept(game);
            }
        };
        game.addListener(listener);
        try {
            MoveText.read(moves, (code, count) -> playRun(game, code, count));
        } catch (IllegalArgumentException e) {
            throw SaveException.tampered(e.getMessage());
        }
        if (!Result.of(game).equals(result)) {
            throw SaveException.tampered(Text.get("error.save.result"));
        }
        game.removeListener(listener);
        return game;
    }

    private void playRun(TetrisGame game, int code, int count) {
        for (int i = 0; i < count; i++) {
            long made = game.getLog().size();
            game.makeMove(code);
            if (game.getLog().size() == made || game.getTally().bricks() > result.bricks()) {
                throw Errors.invalid("error.save.pastEnd");
            }
        }
    }

    /** Throws if the game exceeds the limits. It counts the moves without playing them. */
    void requireWithinLimits() throws SaveException {
        if (rival.isPresent()) {
            rival.get().game(setup).requireWithinLimits();
        }
        long[] totals = new long[SaveLimit.values().length];
        MoveText.read(moves, (code, count) -> totals[SaveLimit.of(code).ordinal()] += count);
        if (totals[SaveLimit.STEPS.ordinal()] > MAX_STEPS
                || totals[SaveLimit.MOVES.ordinal()] > MAX_MOVES
                || totals[SaveLimit.EDITS.ordinal()] > MAX_EDITS
                || result.bricks() > MAX_BRICKS) {
            throw new SaveException("error.save.tooLong", MAX_STEPS, MAX_MOVES, MAX_BRICKS, MAX_EDITS);
        }
    }

    /** Returns the SHA-256 of the game's values, so reformatting the JSON does not change it. */
    public String checksum() {
        RuleSet rules = setup.rules();
        List<Object> values = new ArrayList<>();
        Collections.addAll(values, rules.name(), rules.version(), setup.mode().id(), setup.level(), setup.seed());
        Collections.addAll(values, setup.rows(), setup.cols(), String.join("/", setup.well()));
        Collections.addAll(values, Notation.formatQueue(setup.queue()), moves);
        Collections.addAll(values, result.score(), result.lines(), result.level(), result.bricks());
        Collections.addAll(values, result.steps(), result.over());
        if (rival.isPresent()) {
            Rival other = rival.get();
            String rivalChecksum = other.game(setup).checksum();
            Collections.addAll(values, other.name(), other.won() + ":" + other.lost(), rivalChecksum);
            other.friends()
                    .ifPresent(both -> Collections.addAll(
                            values,
                            both.player(),
                            both.friend(),
                            both.firstTo(),
                            both.playerShare(),
                            both.friendShare()));
        }
        String text = values.stream().map(String::valueOf).collect(Collectors.joining("\n"));
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    /** The opponent in a saved round: an immutable {@link Match}. Its game has the player's setup. */
    public record Rival(String name, int won, int lost, String moves, Result result, Optional<Friends> friends) {
        static Rival of(Match match) {
            TetrisGame game = match.rivalGame();
            return new Rival(
                    match.rival(),
                    match.won(),
                    match.lost(),
                    MoveText.write(game.getLog()),
                    Result.of(game),
                    match.friends());
        }

        SavedGame game(Setup setup) {
            return new SavedGame(setup, moves, result, Optional.empty());
        }
    }

    /**
     * The proof in a save that its game may be ranked.
     *
     * @param id the same in every save of one game
     * @param seal the signature of this exact save by the installation that wrote it
     */
    public record Ticket(String id, String seal) {}
}
