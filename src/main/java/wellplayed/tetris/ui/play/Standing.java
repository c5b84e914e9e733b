package wellplayed.tetris.ui.play;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.text.Text;

/**
 * How a finished game compares with the player's others.
 *
 * @param rank empty if the game could not be recorded
 * @param best the best of the other games on its leaderboard
 */
record Standing(Optional<Rank> rank, Optional<GameRecord> best) {
    /** Reads the standing of a game from the database. */
    static Standing of(Rank rank, Setup setup, GameArchive archive) throws IOException {
        List<GameRecord> games = archive.leaderboard(Leaderboard.of(setup));
        return new Standing(
                Optional.of(rank),
                games.stream().filter(game -> game.id() != rank.id()).findFirst());
    }

    long place() {
        return rank.map(Rank::place).orElse(0L);
    }

    boolean isNewBest() {
        return place() == 1;
    }

    /** Says where the game is on the leaderboard, or why it is not on it. */
    String placeText(TetrisGame game) {
        if (rank.isEmpty()) {
            return Text.get("result.unrecorded");
        } else if (place() > 0) {
            return isNewBest() ? Text.get("result.best") : Text.get("result.place", place());
        } else if (game.getTally().isAssisted()) {
            return Text.get("result.assisted");
        }
        return Text.get(
                isLostRace(game)
                        ? "result.unfinished"
                        : game.getTally().score() == 0 ? "result.noScore" : "result.unranked");
    }

    /** Says by how much the game beat or missed the personal best, if it can be compared with one. */
    Optional<String> marginText(TetrisGame game) {
        if (best.isEmpty() || isLostRace(game)) {
            return isNewBest() ? Optional.of(Text.get("result.first")) : Optional.empty();
        }
        Mode mode = game.getSetup().mode();
        Result other = best.get().result();
        long lead = mode.isRace()
                ? other.steps() - game.getTally().steps()
                : game.getTally().score() - other.score();
        String margin = mode.isRace() ? Stat.seconds(Math.abs(lead)) : Text.get("result.points", Math.abs(lead));
        String key = lead == 0
                ? "result.tie"
                : lead < 0 ? "result.behind" : isNewBest() ? "result.ahead" : "result.aheadUnranked";
        return Optional.of(Text.get(key, margin, Stat.merit(mode, other)));
    }

    private static boolean isLostRace(TetrisGame game) {
        return game.getSetup().mode().isRace() && game.isLost();
    }
}
