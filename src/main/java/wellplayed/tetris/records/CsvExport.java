package wellplayed.tetris.records;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.Result;
import wellplayed.text.Csv;

/** Exports the data of the charts as CSV. {@code docs/progress.md} describes the columns. */
public final class CsvExport {
    private static final String GAMES_HEADER = "date,name,mode,score,lines,level,bricks,seconds,keys,"
            + "bricks_per_second,keys_per_brick,completed,ranked,best,rules,imported\n";
    private static final String TIMELINE_HEADER = "brick,seconds,bricks_per_second,height,lines,score\n";
    private static final int DECIMALS = 3;

    private CsvExport() {}

    /** Returns a header and a line for each game. The games must be of one mode, earliest first. */
    public static String of(List<GameRecord> games) {
        StringBuilder text = new StringBuilder(GAMES_HEADER);
        Map<String, Long> bestByRules = new HashMap<>();
        for (GameRecord game : games) {
            boolean race = game.mode().isRace();
            long merit = race ? -game.result().steps() : game.result().score();
            if (game.competes()) {
                bestByRules.merge(game.rules(), merit, Math::max);
            }
            Long bestMerit = bestByRules.get(game.rules());
            Object best =
                    bestMerit == null ? "" : race ? GameTime.inSeconds(-bestMerit) : BigDecimal.valueOf(bestMerit);
            text.append(Csv.line(cells(game, best))).append('\n');
        }
        return text.toString();
    }

    /** Returns a header, a line for the game's start, and a line for each brick. */
    public static String of(Timeline timeline) {
        StringBuilder text = new StringBuilder(TIMELINE_HEADER);
        for (Timeline.Moment moment : timeline.moments()) {
            BigDecimal seconds = GameTime.inSeconds(moment.steps());
            List<Object> cells = List.of(
                    moment.bricks(), seconds, rounded(moment.pace()), moment.height(), moment.lines(), moment.score());
            text.append(Csv.line(cells)).append('\n');
        }
        return text.toString();
    }

    private static List<Object> cells(GameRecord game, Object best) {
        Result result = game.result();
        return List.of(
                game.played().truncatedTo(ChronoUnit.SECONDS),
                game.name(),
                game.mode().id(),
                result.score(),
                result.lines(),
                result.level(),
                result.bricks(),
                GameTime.inSeconds(result.steps()),
                game.keys(),
                rounded(Timeline.pace(result.bricks(), result.steps())),
                rounded((double) game.keys() / result.bricks()),
                game.completed(),
                game.competes(),
                best,
                game.rules(),
                game.imported());
    }

    private static Object rounded(double ratio) {
        return Double.isFinite(ratio) ? BigDecimal.valueOf(ratio).setScale(DECIMALS, RoundingMode.HALF_UP) : "";
    }
}
