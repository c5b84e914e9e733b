package wellplayed.tetris.session;

import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.records.Snapshot;

/**
 * Takes a {@link Session}'s games to the {@link GameStore} in the background, and tries again whatever a full disk or a
 * locked database has held back. Only the event thread may use it.
 */
final class Keeper {
    private final GameStore store;
    private final Settings settings;
    private final Tasks tasks;
    private long movesSaved;
    private boolean diskFailed;
    private boolean databaseFailed;

    /** The game that ended last and the one who wants its rank, until that is known. */
    private Optional<Wanted> wanted = Optional.empty();

    Keeper(GameStore store, Settings settings, Tasks tasks) {
        this.store = store;
        this.settings = settings;
        this.tasks = tasks;
    }

    /** Notes that the session has another game, of which nothing is saved yet. */
    void beginGame() {
        movesSaved = 0;
        wanted = Optional.empty();
    }

    /** Writes the autosave, if the game has changed since the last one. */
    void autosave(Attempt game) {
        if (game.game().getLog().size() != movesSaved) {
            movesSaved = game.game().getLog().size();
            Snapshot snapshot = game.snapshot();
            write(() -> store.autosave(snapshot));
        }
    }

    /** Passes on the game that an earlier window has left, if there is one, and records all that still waits. */
    void recover(Consumer<Optional<Attempt>> onResult) {
        tasks.onDisk(store::recover, onResult, reason -> {
            tasks.report(reason);
            onResult.accept(Optional.empty());
        });
        recordWaitingGames();
    }

    /** Sends a recovered game to the history, because the player has started another meanwhile. */
    void shelve(Attempt recovered) {
        write(() -> store.shelve(recovered.id()));
        recordWaitingGames();
    }

    void discard(Attempt game) {
        write(() -> store.discard(game.id()));
    }

    /** Stores a game that has ended or is given up. {@code onRank} hears of each change in what is known of its rank. */
    void retire(Attempt game, Optional<Attempt> nextRound, Consumer<Optional<Rank>> onRank) {
        Snapshot snapshot = game.snapshot();
        Optional<Snapshot> next = nextRound.map(Attempt::snapshot);
        wanted = Optional.of(new Wanted(snapshot.saved(), onRank, true));
        write(() -> store.retire(snapshot, next));
        recordWaitingGames();
    }

    /** Stores a game that was never the session's own. */
    void keep(Attempt game) {
        Snapshot snapshot = game.snapshot();
        write(() -> store.keep(snapshot));
        recordWaitingGames();
    }

    /** Tries again what has failed. The database is left alone during play, so that it cannot cost a frame. */
    void retry(boolean playing) {
        if (diskFailed) {
            diskFailed = false;
            databaseFailed = true;
            write(store::writeEndedGames);
        }
        if (databaseFailed && !playing) {
            recordWaitingGames();
        }
    }

    void close() {
        tasks.write(store::close);
    }

    private void write(Tasks.Action work) {
        tasks.write(work, reason -> {
            diskFailed = true;
            movesSaved = 0;
            tasks.report(reason);
        });
    }

    private void recordWaitingGames() {
        String name = settings.get(PlayerName.SETTING);
        Optional<Wanted> asked = wanted;
        databaseFailed = false;
        Tasks.Work<Answer> work = () -> {
            boolean recorded = store.recordWaitingGames(name);
            return new Answer(
                    recorded,
                    recorded && asked.isPresent()
                            ? store.archive().rankOf(asked.get().game())
                            : Optional.empty());
        };
        tasks.inDatabase(
                work, answer -> hear(asked, answer), reason -> hear(asked, new Answer(false, Optional.empty())));
    }

    private void hear(Optional<Wanted> asked, Answer answer) {
        databaseFailed |= !answer.recorded();
        asked.filter(question -> asked.equals(wanted)).ifPresent(question -> {
            wanted = answer.rank().isPresent()
                    ? Optional.empty()
                    : Optional.of(new Wanted(question.game(), question.onRank(), false));
            if (answer.rank().isPresent() || question.firstTry()) {
                question.onRank().accept(answer.rank());
            }
        });
    }

    private record Wanted(SavedGame game, Consumer<Optional<Rank>> onRank, boolean firstTry) {}

    /** Whether the database has taken every waiting game, and the rank of the one that was asked about. */
    private record Answer(boolean recorded, Optional<Rank> rank) {}
}
