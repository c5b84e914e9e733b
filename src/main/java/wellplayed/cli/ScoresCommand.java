package wellplayed.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.store.Csv;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.rules.Mode;

@Command(name = "scores", description = "Prints the leaderboards.", footer = "  wellplayed scores --csv > scores.csv")
final class ScoresCommand extends ReportCommand {
    private static final List<String> FIELDS =
            List.of("mode", "place", "name", "score", "lines", "level", "seconds", "date");
    private static final String LINE = "%5s  %10s  %5s  %5s  %9s  %-10s  %s";

    @Option(names = "--csv", description = "Print them as comma-separated values.")
    boolean csv;

    ScoresCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        if (csv && json) {
            throw wrongCall("Choose one of --csv and --json");
        }
        GameArchive archive = new GameArchive(terminal.dataFolder(), terminal::tell);
        List<Map<String, Object>> entries = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (Mode mode : Mode.values()) {
            List<GameRecord> games = archive.leaderboard(mode);
            for (int i = 0; i < games.size(); i++) {
                entries.add(entry(i + 1, games.get(i)));
            }
            lines.addAll(games.isEmpty() ? List.of() : table(mode, games));
        }
        report(entries, csv ? csvLines(entries) : lines.isEmpty() ? List.of("No ranked game yet.") : lines);
    }

    private static Map<String, Object> entry(int place, GameRecord game) {
        Result result = game.result();
        List<Object> values = List.of(
                game.mode().id(),
                place,
                game.name(),
                result.score(),
                result.lines(),
                result.level(),
                GameTime.inSeconds(result.steps()),
                game.played().truncatedTo(java.time.temporal.ChronoUnit.SECONDS).toString());
        Map<String, Object> entry = new LinkedHashMap<>();
        IntStream.range(0, FIELDS.size()).forEach(i -> entry.put(FIELDS.get(i), values.get(i)));
        return entry;
    }

    private static List<String> csvLines(List<Map<String, Object>> entries) {
        return Stream.concat(Stream.of(Csv.line(FIELDS)), entries.stream().map(entry -> Csv.line(entry.values())))
                .toList();
    }

    /** The name comes last, since a terminal gives letters of different scripts different widths. */
    private static List<String> table(Mode mode, List<GameRecord> games) {
        List<String> lines = new ArrayList<>(List.of(mode.id()));
        lines.add(String.format(Locale.ROOT, LINE, "Place", "Score", "Lines", "Level", "Time", "Date", "Name"));
        for (GameRecord game : games) {
            Result result = game.result();
            lines.add(String.format(
                    Locale.ROOT,
                    LINE,
                    games.indexOf(game) + 1,
                    result.score(),
                    result.lines(),
                    result.level(),
                    GameTime.exact(result.steps()),
                    LocalDate.ofInstant(game.played(), ZoneId.systemDefault()),
                    game.name()));
        }
        return lines;
    }
}
