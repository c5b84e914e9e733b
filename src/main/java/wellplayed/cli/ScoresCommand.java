package wellplayed.cli;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.tetris.bot.Rival;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.MatchRecord;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.text.Csv;

@Command(name = "scores", description = "Prints the leaderboards.", footer = "  wellplayed scores --csv > scores.csv")
final class ScoresCommand extends ReportCommand {
    private static final List<String> FIELDS =
            List.of("mode", "place", "name", "score", "lines", "level", "seconds", "date");

    /** The columns of the text table. The name is last, because its width on a terminal depends on its script. */
    private static final List<String> TEXT_COLUMNS =
            List.of("mode", "place", "score", "lines", "level", "seconds", "date", "name");

    /** League leaderboards have mode names of their own, so a script that picks "sprint" gets one leaderboard. */
    private static final String LEAGUE_PREFIX = "league-";

    private static final String LINE = "%-9s %5s %11s %6s %6s %9s  %-20s  %s";
    private static final String LEAGUE_LINE = "%-16s %5s %11s %6s %6s %9s  %-20s  %s";

    @Option(names = "--csv", description = "Print them as comma-separated values.")
    private boolean csv;

    @Override
    void run() throws IOException {
        if (csv && json) {
            throw usageError("error.scores.formats");
        }
        GameArchive tetris = openArchive();
        List<Map<String, Object>> usual = readBoards(tetris, RuleSet.CLASSIC, "");
        usual.addAll(readBoards(tetris, RuleSet.MODERN, ""));
        List<FaceUpRecord> faceUp = new FaceUpArchive(terminal().dataFolder(), terminal()::warn).leaderboard();
        addBoard(usual, faceUp.stream().map(game -> entry("faceup", game.name(), game.score(), game.played())));
        List<Map<String, Object>> league = readBoards(tetris, RuleSet.LEAGUE, LEAGUE_PREFIX);
        List<Map<String, Object>> entries =
                Stream.concat(usual.stream(), league.stream()).toList();
        if (csv) {
            report(entries, table(entries, FIELDS).map(Csv::line).toList());
        } else {
            List<String> lines = new ArrayList<>();
            addTable(lines, usual, row -> format(LINE, row.toArray()));
            addTable(lines, league, row -> format(LEAGUE_LINE, row.toArray()));
            report(entries, entries.isEmpty() ? List.of("No ranked game yet.") : lines);
        }
    }

    /** Appends a text table of the entries, if there are any. An empty line separates it from an earlier table. */
    private static void addTable(
            List<String> lines, List<Map<String, Object>> entries, Function<List<?>, String> line) {
        if (entries.isEmpty()) {
            return;
        }
        if (!lines.isEmpty()) {
            lines.add("");
        }
        lines.addAll(table(entries, TEXT_COLUMNS).map(line).toList());
    }

    private GameArchive openArchive() throws IOException {
        GameStore store = new GameStore(terminal().dataFolder(), terminal()::warn);
        // A window that closed while the database was locked has left its last games waiting.
        store.recordWaitingGames(
                new Settings(terminal().dataFolder(), terminal()::warn, write -> {}).get(PlayerName.SETTING));
        return store.archive();
    }

    /** Returns the entries of every leaderboard under these rules, and then those of versus. */
    private static List<Map<String, Object>> readBoards(GameArchive tetris, RuleSet rules, String prefix)
            throws IOException {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (Leaderboard board : Leaderboard.all()) {
            if (board.rules().equals(rules)) {
                addBoard(entries, tetris.leaderboard(board).stream().map(game -> entry(prefix, game)));
            }
        }
        List<MatchRecord> matches = new ArrayList<>(tetris.matches(rules));
        // The strongest rival comes first.
        matches.sort(Comparator.comparingInt(record -> -levelOf(record).orElse(0)));
        addBoard(entries, matches.stream().map(record -> entry(prefix, record)));
        return entries;
    }

    private static Map<String, Object> entry(String prefix, GameRecord game) {
        Result result = game.result();
        Map<String, Object> entry = entry(prefix + game.mode().id(), game.name(), result.score(), game.played());
        entry.put("lines", result.lines());
        entry.put("level", result.level());
        entry.put("seconds", GameTime.inSeconds(result.steps()));
        return entry;
    }

    /** For versus, the score is the number of matches won and the level is the bot's strength. */
    private static Map<String, Object> entry(String prefix, MatchRecord matches) {
        Map<String, Object> entry = entry(prefix + Mode.VERSUS.id(), matches.name(), matches.won(), matches.last());
        levelOf(matches).ifPresent(level -> entry.put("level", level));
        return entry;
    }

    /** Returns the strength of a built-in rival, from 1, at whatever pace it played. */
    private static Optional<Integer> levelOf(MatchRecord matches) {
        return Rival.ofId(matches.rival()).map(rival -> rival.strength().ordinal() + 1);
    }

    private static Map<String, Object> entry(String mode, String name, long score, Instant played) {
        Map<String, Object> entry = new TreeMap<>(Comparator.comparing(FIELDS::indexOf));
        String date = played.truncatedTo(ChronoUnit.SECONDS).toString();
        entry.putAll(Map.of("mode", mode, "name", name, "score", score, "date", date));
        return entry;
    }

    /** Appends the entries of one leaderboard, numbering their places from 1. */
    private static void addBoard(List<Map<String, Object>> entries, Stream<Map<String, Object>> board) {
        int start = entries.size();
        board.forEachOrdered(entry -> {
            entries.add(entry);
            entry.put("place", entries.size() - start);
        });
    }

    /** Returns a header and a row for each entry. */
    private static Stream<List<?>> table(List<Map<String, Object>> entries, List<String> fields) {
        Stream<List<?>> rows = entries.stream()
                .map(entry -> fields.stream()
                        .map(field -> entry.getOrDefault(field, ""))
                        .toList());
        return Stream.concat(Stream.of(fields), rows);
    }
}
