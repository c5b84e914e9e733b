package wellplayed.cli;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.MatchRecord;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.text.Csv;

@Command(name = "scores", description = "Prints the leaderboards.", footer = "  wellplayed scores --csv > scores.csv")
final class ScoresCommand extends ReportCommand {
    private static final List<String> FIELDS =
            List.of("mode", "place", "name", "score", "lines", "level", "seconds", "date");

    /** The name comes last, since a terminal gives letters of different scripts different widths. */
    private static final List<String> SHOWN =
            List.of("mode", "place", "score", "lines", "level", "seconds", "date", "name");

    private static final String LINE = "%-9s %5s %11s %6s %6s %9s  %-20s  %s";

    @Option(names = "--csv", description = "Print them as comma-separated values.")
    boolean csv;

    ScoresCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        if (csv && json) {
            throw wrongCall("error.scores.formats");
        }
        List<Map<String, Object>> entries = new ArrayList<>();
        GameArchive archive = new GameArchive(terminal.dataFolder(), terminal::tell);
        for (Leaderboard board : Leaderboard.all()) {
            entries.addAll(placed(archive.leaderboard(board).stream()
                    .map(ScoresCommand::entry)
                    .toList()));
        }
        entries.addAll(placed(archive.matches(RuleSet.MODERN).stream()
                .sorted(Comparator.comparingInt(matches ->
                        -Strength.ofId(matches.rival()).map(Enum::ordinal).orElse(-1)))
                .map(ScoresCommand::entry)
                .toList()));
        FaceUpArchive cards = new FaceUpArchive(terminal.dataFolder(), terminal::tell);
        entries.addAll(placed(cards.leaderboard().stream()
                .map(game -> entry("faceup", game.name(), game.score(), game.played()))
                .toList()));
        if (csv) {
            report(entries, table(entries, FIELDS).map(Csv::line).toList());
        } else {
            report(
                    entries,
                    entries.isEmpty()
                            ? List.of("No ranked game yet.")
                            : table(entries, SHOWN)
                                    .map(row -> String.format(Locale.ROOT, LINE, row.toArray()))
                                    .toList());
        }
    }

    private static Map<String, Object> entry(GameRecord game) {
        Result result = game.result();
        Map<String, Object> entry = entry(game.mode().id(), game.name(), result.score(), game.played());
        entry.put("lines", result.lines());
        entry.put("level", result.level());
        entry.put("seconds", GameTime.inSeconds(result.steps()));
        return entry;
    }

    /** In versus the score is the matches won, and the level is the rival's strength. */
    private static Map<String, Object> entry(MatchRecord matches) {
        Map<String, Object> entry = entry(Mode.VERSUS.id(), matches.name(), matches.won(), matches.last());
        Strength.ofId(matches.rival()).ifPresent(strength -> entry.put("level", strength.ordinal() + 1));
        return entry;
    }

    private static Map<String, Object> entry(String mode, String name, long score, Instant played) {
        Map<String, Object> entry = new TreeMap<>(Comparator.comparing(FIELDS::indexOf));
        entry.putAll(Map.of(
                "mode",
                mode,
                "name",
                name,
                "score",
                score,
                "date",
                played.truncatedTo(ChronoUnit.SECONDS).toString()));
        return entry;
    }

    private static List<Map<String, Object>> placed(List<Map<String, Object>> board) {
        IntStream.range(0, board.size()).forEach(i -> board.get(i).put("place", i + 1));
        return board;
    }

    /** Returns a header and a row for each entry. */
    private static Stream<List<?>> table(List<Map<String, Object>> entries, List<String> fields) {
        return Stream.concat(
                Stream.of(fields),
                entries.stream()
                        .map(entry -> fields.stream()
                                .map(field -> entry.getOrDefault(field, ""))
                                .toList()));
    }
}
