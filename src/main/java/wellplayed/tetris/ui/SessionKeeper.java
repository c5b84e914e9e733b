package wellplayed.tetris.ui;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Timer;
import wellplayed.store.PlayerName;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameKeeper;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.records.Standing;
import wellplayed.tetris.ui.screen.Desk;

/** Holds the game in hand and sees to its keeping: saved every few seconds, and recorded when it ends or is given up. */
final class SessionKeeper {
    private static final int AUTOSAVE_MILLIS = 3000;

    private final Desk desk;
    private final Timer autosaveTimer = new Timer(AUTOSAVE_MILLIS, event -> autosave());
    private Attempt attempt;
    private long movesKept;
    private boolean retired;

    SessionKeeper(Desk desk, Attempt first) {
        this.desk = desk;
        this.attempt = first;
        autosaveTimer.start();
    }

    Attempt attempt() {
        return attempt;
    }

    /** Takes another game in hand. The last one, if it had begun, goes into the database as given up. */
    void replace(Attempt next) {
        if (!retired && attempt.hasBegun()) {
            retire(standing -> {});
        }
        attempt = next;
        movesKept = 0;
        retired = false;
    }

    /** Takes another course of the same game in hand, as after an undo. */
    void swap(TetrisGame game) {
        attempt = new Attempt(game, attempt.id(), false);
        movesKept = 0;
    }

    /** Moves the game in hand into the database, and tells where it landed, if it did. */
    void retire(Consumer<Optional<Standing>> then) {
        retired = true;
        retire(attempt, then);
    }

    void retire(Attempt game, Consumer<Optional<Standing>> then) {
        Snapshot snapshot = game.snapshot();
        String name = desk.settings().get(PlayerName.SETTING);
        desk.ask(keeper -> keeper.retire(snapshot, name), standing -> then.accept(Optional.of(standing)), reason -> {
            desk.workshop().cannotSave(reason);
            then.accept(Optional.empty());
        });
    }

    /** Hands over the game that an earlier window left, and records those that the database could not take then. */
    void recover(Consumer<Optional<Attempt>> then) {
        desk.ask(GameKeeper::recover, then, reason -> {
            desk.workshop().cannotSave(reason);
            then.accept(Optional.empty());
        });
        String name = desk.settings().get(PlayerName.SETTING);
        desk.keep(keeper -> keeper.recordWaitingGames(name));
    }

    void autosave() {
        long moves = attempt.game().getLog().size();
        if (!retired && moves != movesKept) {
            movesKept = moves;
            Snapshot snapshot = attempt.snapshot();
            desk.keep(keeper -> keeper.autosave(snapshot));
        }
    }

    /** Keeps the game for the next start, and waits until it is on the disk. */
    void close() {
        autosaveTimer.stop();
        autosave();
        attempt.nextRound().map(Attempt::snapshot).ifPresent(round -> desk.keep(keeper -> keeper.autosave(round)));
        retired = true;
        desk.close();
    }
}
