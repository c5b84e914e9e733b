package wellplayed.tetris.ui.history;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.records.FriendRound;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Round;
import wellplayed.tetris.records.RunningScore;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.text.Text;
import wellplayed.widget.DataTable.Column;

/** The columns of the history table. A row is empty while its game is still being loaded. */
public final class GameColumns {
    private GameColumns() {}

    public static List<Column<Optional<GameRecord>>> all() {
        return List.of(
                Column.text("column.date", Column.WIDE, cell(game -> Text.minute(game.played()))),
                Column.text("history.mode", Column.WIDE, cell(GameColumns::title)),
                Column.number("history.result", Column.MEDIUM, cell(GameColumns::result)),
                Column.number(
                        "figure.lines",
                        Column.NARROW,
                        cell(game ->
                                Text.number(match(game).map(ImportedRow::lines).orElse((long)
                                        game.result().lines())))),
                Column.number(
                        "figure.time",
                        Column.NARROW,
                        cell(game -> GameTime.seconds(match(game)
                                .map(ImportedRow::steps)
                                .orElse(game.result().steps())))),
                Column.text("column.note", Column.MEDIUM, cell(GameColumns::note)));
    }

    private static Function<Optional<GameRecord>, String> cell(Function<GameRecord, String> text) {
        return row -> row.map(text).orElse("");
    }

    /** Returns the imported match that a row stands for, if it does. */
    static Optional<ImportedRow> match(GameRecord game) {
        return game.replay().map(ImportedRow::new).filter(ImportedRow::isMatch);
    }

    /** Returns the name of a game's mode, with the rival of a versus round, and with rules that are not the usual. */
    static String title(GameRecord game) {
        if (game.replay().isPresent()) {
            return new ImportedRow(game.replay().get()).title();
        }
        String name = game.round()
                .map(round -> Text.get("history.round", RivalView.nameOf(round.rival())))
                .or(() -> game.friends().map(both -> Text.get("match.between", both.player(), both.friend())))
                .orElseGet(() -> modeName(game.mode(), game.daily()));
        boolean isClassicRound = game.friends().isPresent() && !game.mode().hasRival();
        return isClassicRound || game.rules().equals(RuleSet.LEAGUE.name())
                ? Text.get("leaderboard.underRules", name, game.rules())
                : name;
    }

    static String modeName(Mode mode, boolean daily) {
        return daily ? Text.get("home.daily") : Text.of("mode", mode);
    }

    /** A round of versus is won or lost, whatever its score. A race that did not reach its goal has no result. */
    private static String result(GameRecord game) {
        if (match(game).isPresent()) {
            return match(game).get().score();
        } else if (game.friends().isPresent()) {
            FriendRound round = game.friends().get();
            return game.completed()
                    ? Text.get("match.score", round.won(), round.lost())
                    : Text.get("friends.unfinished");
        } else if (game.mode().hasRival()) {
            return Text.of("history.outcome", game.round().map(Round::outcome).orElse(Round.Outcome.OPEN));
        }
        return game.mode().isRace() && !game.completed()
                ? Text.get("format.none")
                : Stat.merit(game.mode(), game.result());
    }

    private static String note(GameRecord game) {
        if (game.replay().isPresent()) {
            return new ImportedRow(game.replay().get()).note();
        } else if (game.friends().isPresent()) {
            RunningScore matches = game.friends().get().matches();
            return Text.get("friends.matches", matches.won(), matches.lost());
        } else if (!game.completed() && !game.mode().isPractice()) {
            return Text.get(game.result().over() ? "history.unfinished" : "history.givenUp");
        }
        return game.competes() ? "" : Text.get("note.unranked");
    }
}
