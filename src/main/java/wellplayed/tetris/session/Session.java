package wellplayed.tetris.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.SaveLimit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.GameEvent.Signal;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/**
 * Owns the player's current game. It starts, pauses, replaces and autosaves that game, and records it when it ends or
 * is abandoned. Screens get the game from the session, and switch games only through it.
 *
 * <p>Listeners receive the current game's events, {@code STARTED} whenever the game is replaced, each new
 * {@link State}, and {@link Recorded}. Only the event thread may use a session.
 */
public final class Session {
    private final Keeper keeper;
    private final Settings settings;
    private final Tasks tasks;
    private final List<Consumer<GameEvent>> listeners = new ArrayList<>();
    private final Consumer<GameEvent> gameListener = this::onGameEvent;
    private Attempt attempt;
    private State state = State.IDLE;
    private Tasks positionTasks;
    private Optional<Attempt> nextRound = Optional.empty();
    private boolean isOnlyRound;
    private boolean recorded;

    /** Creates an idle session. The first game does not run until it is resumed. */
    public Session(TetrisGame firstGame, GameStore store, Settings settings, Tasks tasks) {
        keeper = new Keeper(store, settings, tasks);
        this.settings = settings;
        this.tasks = tasks;
        positionTasks = tasks.scope();
        attempt = Attempt.unranked(firstGame);
        firstGame.addListener(gameListener);
    }

    /** Tells whether an event changes the position, which makes earlier hints out of date. */
    public static boolean changesPosition(GameEvent event) {
        return event instanceof GameEvent.Locked || event instanceof GameEvent.Edited || event == Signal.STARTED;
    }

    public void addListener(Consumer<GameEvent> listener) {
        listeners.add(listener);
    }

    public Attempt attempt() {
        return attempt;
    }

    public TetrisGame game() {
        return attempt.game();
    }

    public State state() {
        return state;
    }

    /** Returns tasks whose results are dropped as soon as the position changes. */
    public Tasks positionTasks() {
        return positionTasks;
    }

    /** Starts a ranked game of a mode, under the rules and at the starting level in the settings. */
    public void start(Mode mode) {
        play(Attempt.ranked(Preferences.newSetup(settings, mode)));
    }

    public void startMatch(String rival) {
        play(Attempt.ranked(Preferences.newSetup(settings, Mode.VERSUS)).against(rival));
    }

    public void practise(PracticePosition position) {
        play(Attempt.unranked(position.start()));
    }

    /** Starts a game with the same mode, rules, size and level as the current one, and a new seed. */
    public void newGame() {
        Setup setup = game().getSetup()
                .withSeed(Setup.randomSeed())
                .withWell(List.of())
                .withQueue(List.of());
        Attempt next = Attempt.ranked(setup);
        if (setup.mode().isPractice()) {
            practise(new PracticePosition(setup.withLevel(1), Optional.empty()));
        } else {
            play(attempt.match().map(match -> next.against(match.rival())).orElse(next));
        }
    }

    /** Plays again. A match moves to its next round. The daily sprint and unranked games keep their seed. */
    public void restart() {
        Setup setup = game().getSetup();
        if (attempt.match().isPresent()) {
            nextRound.ifPresentOrElse(this::play, this::newGame);
        } else if (!attempt.eligible()) {
            play(Attempt.unranked(new TetrisGame(setup)));
        } else if (setup.equals(DailySprint.today())) {
            play(Attempt.ranked(setup));
        } else {
            newGame();
        }
    }

    /** Makes a game the current one and runs it. An unfinished game that had begun is recorded as abandoned. */
    public void play(Attempt next) {
        replaceGame(next, State.RUNNING);
    }

    /** Like {@link #play}, but a round of versus is not followed by another. */
    public void playOneRound(Attempt next) {
        play(next);
        isOnlyRound = true;
    }

    /** Like {@link #play}, but a game that is already in progress starts paused. */
    public void load(Attempt next) {
        replaceGame(next, next.game().getLog().size() > 0 || next.hasBegun() ? State.LOADED : State.RUNNING);
    }

    /** Continues with another version of the same game, such as the result of an undo. Nothing is recorded. */
    public void swap(TetrisGame game) {
        setGame(new Attempt(game, attempt.id(), false), State.RUNNING);
    }

    /** Sends a game that was played beside the current one, such as a round with a friend, to the history. */
    public void keep(Attempt other) {
        keeper.keep(other);
    }

    /** Prevents the current game from being autosaved, or recorded when it is replaced. */
    public void discard() {
        recorded = true;
        keeper.discard(attempt);
    }

    private void replaceGame(Attempt next, State initial) {
        if (!recorded && attempt.hasBegun()) {
            keeper.retire(attempt, Optional.empty(), rank -> {});
        }
        boolean lacksRival =
                next.game().getSetup().mode().hasRival() && next.match().isEmpty() && !next.hasBegun();
        setGame(lacksRival ? next.against(settings.get(Preferences.STRENGTH).id()) : next, initial);
    }

    private void setGame(Attempt next, State initial) {
        game().removeListener(gameListener);
        attempt = next;
        game().addListener(gameListener);
        keeper.beginGame();
        nextRound = Optional.empty();
        isOnlyRound = false;
        recorded = false;
        notifyListeners(Signal.STARTED);
        setState(initial);
        if (game().isOver()) {
            finish();
        }
    }

    public void pause() {
        if (state == State.RUNNING) {
            setState(State.PAUSED);
            autosave();
        }
    }

    /** Pauses because the player's attention is elsewhere. A game without gravity keeps running. */
    public void interrupt() {
        if (game().hasGravity()) {
            pause();
        }
    }

    /** Tells whether there is a game in progress, or a next round of a match, to continue. */
    public boolean canGoOn() {
        return (attempt.hasBegun() && !game().isOver()) || nextRound.isPresent();
    }

    /**
     * Resumes the current game. After a finished round of an undecided match, starts the next round. A game that is at a
     * limit goes on as a new game of practice from the same position.
     */
    public void goOn() {
        if (state == State.OVER) {
            nextRound.ifPresent(this::play);
        } else if (state == State.AT_LIMIT) {
            practise(PracticePosition.of(game()));
        } else {
            setState(State.RUNNING);
        }
    }

    /**
     * Loads the autosave of an earlier window. It becomes the current game if none has been started yet, and is
     * otherwise recorded as abandoned. {@code then} runs afterwards, even if reading failed.
     */
    public void recover(Runnable then) {
        keeper.recover(recovered -> {
            recovered.filter(Attempt::hasBegun).ifPresent(this::offer);
            then.run();
        });
    }

    private void offer(Attempt recovered) {
        if (state == State.IDLE) {
            replaceGame(recovered, State.RECOVERED);
        } else {
            keeper.shelve(recovered);
        }
    }

    /** Saves the game in the background, and tries again what could not be stored before. Call it every few seconds. */
    public void autosave() {
        keeper.retry(state == State.RUNNING && game().hasGravity());
        if (!recorded) {
            keeper.autosave(attempt);
            stopAtLimit();
        }
    }

    private void stopAtLimit() {
        if (state != State.AT_LIMIT
                && !game().isOver()
                && SaveLimit.reachedBy(game()).isPresent()) {
            setState(State.AT_LIMIT);
        }
    }

    /** Autosaves the current game, and releases the autosave slot. */
    public void close() {
        if (!recorded) {
            keeper.autosave(attempt);
        }
        recorded = true;
        keeper.close();
    }

    /** Forwards an event. If outside code restarts or revives the game, it becomes a new, unranked game. */
    private void onGameEvent(GameEvent event) {
        if (event == Signal.STARTED || (state == State.OVER && !game().isOver())) {
            play(Attempt.unranked(game()));
            return;
        }
        notifyListeners(event);
        if (event == Signal.ENDED) {
            finish();
        } else if (event instanceof GameEvent.Edited) {
            stopAtLimit();
        }
    }

    private void finish() {
        recorded = true;
        nextRound = isOnlyRound ? Optional.empty() : attempt.nextRound();
        keeper.retire(attempt, nextRound, rank -> notifyListeners(new Recorded(rank)));
        setState(State.OVER);
    }

    private void setState(State next) {
        state = next != State.OVER
                        && !game().isOver()
                        && SaveLimit.reachedBy(game()).isPresent()
                ? State.AT_LIMIT
                : next;
        notifyListeners(state);
    }

    private void notifyListeners(GameEvent event) {
        if (changesPosition(event)) {
            positionTasks.cancel();
            positionTasks = tasks.scope();
        }
        listeners.forEach(listener -> listener.accept(event));
    }

    /** The state of the current game. */
    public enum State implements GameEvent {
        /** No game has been started yet. */
        IDLE,
        RUNNING,
        PAUSED,
        /** Paused after being loaded from a file or from the history. */
        LOADED,
        /** Paused after being restored from an earlier window's autosave. */
        RECOVERED,
        /** Stopped, because the game has nearly reached a {@link SaveLimit}. */
        AT_LIMIT,
        OVER;

        public boolean isPaused() {
            return this != RUNNING && this != OVER;
        }
    }

    /** Sent after the finished game has been written to the database. If that fails, it is sent without a rank, and again once it succeeds. */
    public record Recorded(Optional<Rank> rank) implements GameEvent {}
}
