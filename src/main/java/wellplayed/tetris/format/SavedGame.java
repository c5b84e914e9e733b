package wellplayed.tetris.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.MoveKind;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * A game as a value: all that a {@code .wpgame} file holds.
 *
 * @param moves the run-length text of its moves
 */
public record SavedGame(Setup setup, String moves, Result result, Optional<Ticket> ticket, Optional<Rival> rival) {
    /** The most steps of the clock that a save may hold: three days. These limits keep any load within two seconds. */
    public static final int MAX_STEPS = 16_000_000;

    /** The most moves of keys and of gravity. */
    public static final int MAX_MOVES = 2_000_000;

    /** The most edits of a position, hints, and attacks of a rival. */
    public static final int MAX_EDITS = 30_000;

    /** The most bricks: nine hours at three a second. */
    public static final int MAX_BRICKS = 100_000;

    /** Makes a game without a rival. */
    public SavedGame(Setup setup, String moves, Result result, Optional<Ticket> ticket) {
        this(setup, moves, result, ticket, Optional.empty());
    }

    /** Takes a snapshot of a game. */
    public static SavedGame of(TetrisGame game) {
        return new SavedGame(game.getSetup(), MoveText.write(game.getLog()), Result.of(game), Optional.empty());
    }

    public SavedGame with(Ticket newTicket) {
        return new SavedGame(setup, moves, result, Optional.of(newTicket), rival);
    }

    public SavedGame with(Match match) {
        return new SavedGame(setup, moves, result, ticket, Optional.of(Rival.of(match)));
    }

    /** Plays the rival's moves, if there is one, as {@link #play()} does the player's. */
    public Optional<Match> playMatch() throws SaveException {
        if (rival.isEmpty()) {
            return Optional.empty();
        }
        Rival other = rival.get();
        return Optional.of(new Match(other.name(), other.game(setup).play(), other.won(), other.lost()));
    }

    /** Plays the moves into a new game, and checks that they give the recorded result. */
    public TetrisGame play() throws SaveException {
        return play(game -> {});
    }

    /** Plays the game as {@link #play()} does, and shows it to a watcher after each brick that locks. */
    public TetrisGame play(Consumer<TetrisGame> watcher) throws SaveException {
        TetrisGame game = new TetrisGame(setup);
        Consumer<GameEvent> listener = event -> {
            if (event instanceof GameEvent.Locked) {
                watcher.accept(game);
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

    /** Refuses a game beyond the limits, without playing it. */
    void requireWithinLimits() throws SaveException {
        if (rival.isPresent()) {
            rival.get().game(setup).requireWithinLimits();
        }
        long[] totals = new long[Cost.values().length];
        MoveText.read(moves, (code, count) -> totals[Cost.of(code).ordinal()] += count);
        if (totals[Cost.STEP.ordinal()] > MAX_STEPS
                || totals[Cost.MOVE.ordinal()] > MAX_MOVES
                || totals[Cost.EDIT.ordinal()] > MAX_EDITS
                || result.bricks() > MAX_BRICKS) {
            throw new SaveException("error.save.tooLong", MAX_STEPS, MAX_MOVES, MAX_BRICKS, MAX_EDITS);
        }
    }

    /** Returns the SHA-256 of the game's values, which the file's layout does not change. */
    public String checksum() {
        String values = Stream.<Object>of(
                                setup.rules().name(),
                                setup.rules().version(),
                                setup.mode().id(),
                                setup.level(),
                                setup.seed(),
                                setup.rows(),
                                setup.cols(),
                                String.join("/", setup.well()),
                                Notation.formatQueue(setup.queue()),
                                moves,
                                result.score(),
                                result.lines(),
                                result.level(),
                                result.bricks(),
                                result.steps(),
                                result.over())
                        .map(String::valueOf)
                        .collect(Collectors.joining("\n"))
                + rival.map(other -> String.join(
                                "\n",
                                "",
                                other.name(),
                                other.won() + ":" + other.lost(),
                                other.game(setup).checksum()))
                        .orElse("");
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(values.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    /** The kinds of move, by how long they take to play. */
    private enum Cost {
        STEP,
        MOVE,
        EDIT;

        static Cost of(int code) {
            return code == TetrisGame.TICK ? STEP : MoveKind.of(code).effect() == MoveKind.Effect.PLAY ? MOVE : EDIT;
        }
    }
}
