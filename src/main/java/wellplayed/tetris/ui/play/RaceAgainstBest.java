package wellplayed.tetris.ui.play;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import wellplayed.task.Tasks;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.RaceSplits;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Overlay;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.text.Text;
import wellplayed.widget.Stage;

/** Adds a stat to a race that shows how far the player is ahead of or behind their best game. */
public final class RaceAgainstBest implements Overlay {
    private Optional<RaceSplits> best = Optional.empty();
    private long remaining;

    public RaceAgainstBest(Stage stage, Tasks tasks, Session session, GameArchive archive) {
        session.addListener(event -> {
            TetrisGame game = session.game();
            follow(event, game.getTally());
            if (event == GameEvent.Signal.STARTED && game.getSetup().mode().isRace()) {
                tasks.inDatabase(
                        () -> splitsOfBest(archive, Leaderboard.of(game.getSetup())),
                        found -> best = session.game() == game ? found : best,
                        reason -> stage.noticeOnce(Text.get("failure.noBest", reason)));
            }
        });
    }

    private static Optional<RaceSplits> splitsOfBest(GameArchive archive, Leaderboard board) throws IOException {
        Optional<GameRecord> game = archive.bestOf(board);
        return game.isEmpty()
                ? Optional.empty()
                : Optional.of(new RaceSplits(archive.saved(game.get().id())));
    }

    private void follow(GameEvent event, Tally tally) {
        if (event == GameEvent.Signal.STARTED) {
            best = Optional.empty();
        } else if (tally.remaining() < remaining) {
            best.ifPresent(splits -> splits.split(tally));
        }
        remaining = tally.remaining();
    }

    @Override
    public List<Stat> stats() {
        return best.map(splits -> List.of(Stat.lead(splits.lead()))).orElse(List.of());
    }
}
