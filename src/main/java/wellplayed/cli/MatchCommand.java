package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.tbp.Referee;
import wellplayed.text.Text;

@Command(
        name = "match",
        description = "Referees versus games between two bots, which take turns.",
        footer = "  wellplayed tetris match builtin builtin --games 2 --think 2")
final class MatchCommand extends ReportCommand {
    private static final int MAX_GAMES = 1_000_000;
    static final int MAX_THINK_MILLIS = 60_000;
    private static final int DEFAULT_GAMES = 10;
    private static final int DEFAULT_THINK_MILLIS = 100;

    /** The z-score of a two-sided 95% confidence interval. */
    private static final double Z = 1.96;

    @Parameters(
            index = "0",
            paramLabel = "BOT",
            description =
                    "builtin; a strength (beginner, casual, skilled, expert or master); or a TBP program with its arguments.")
    private String first = "";

    @Parameters(index = "1", paramLabel = "BOT", description = "Its opponent, given in the same way.")
    private String second = "";

    @Option(
            names = "--rules",
            paramLabel = "R",
            completionCandidates = RuleNames.class,
            description = "modern or league (default: modern).")
    private RuleSet rules = RuleSet.MODERN;

    @Option(names = "--games", paramLabel = "N", description = "The number of games (default: 10).")
    private int games = DEFAULT_GAMES;

    @Option(names = "--think", paramLabel = "MS", description = "Each bot's thinking time per piece (default: 100).")
    private int think = DEFAULT_THINK_MILLIS;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first game's seed. Each later game adds 1 (default: 1).")
    private long seed = 1;

    @Option(
            names = "--save",
            paramLabel = "FOLDER",
            converter = FileOrFolder.class,
            description = "Save each game there as game-N.wpgame, with both boards.")
    private @Nullable Path folder;

    /** For each finished game: 1 if the first bot won, -1 if the second did, and 0 for a draw. */
    private final List<Integer> leads = new CopyOnWriteArrayList<>();

    private final List<String> forfeits = new ArrayList<>();
    private long bricks;

    @Override
    void run() throws IOException {
        inRange("--games", games, 1, MAX_GAMES);
        Duration thinking = Duration.ofMillis(inRange("--think", think, 0, MAX_THINK_MILLIS));
        fromArguments(() -> Setup.of(rules, Mode.VERSUS, seed)); // This refuses rules that have no versus.
        List<String> names;
        try (Referee referee = new Referee(first, second, rules, thinking, terminal()::relay)) {
            while (leads.size() < games) {
                for (String forfeit : playUntilAForfeit(referee)) {
                    terminal().warn(Text.get("error.match.forfeit", leads.size(), forfeit));
                    forfeits.add(forfeit);
                }
            }
            names = List.of(referee.name(0), referee.name(1));
        }
        report(names, (double) bricks / games);
    }

    /** Returns the last game's forfeits, if any. By then the progress line is gone, so a message has a line to itself. */
    private List<String> playUntilAForfeit(Referee referee) throws IOException {
        ProgressLine progress = new ProgressLine(
                terminal(), seconds -> leads.size() + " of " + games + " games: " + count(1) + " to " + count(-1));
        try (progress) {
            Referee.GameResult outcome;
            do {
                outcome = referee.play(seed + leads.size());
                leads.add(outcome.lead());
                bricks += outcome.duel().first().getTally().bricks();
                save(referee, outcome.duel());
            } while (outcome.forfeits().isEmpty() && leads.size() < games);
            return outcome.forfeits();
        }
    }

    /** A game is saved like a round between two people, so that its replay shows both bots' names. */
    private void save(Referee referee, Duel duel) throws IOException {
        if (folder != null) {
            Friends names = new Friends(referee.name(0), referee.name(1), 1, Friends.FULL_SHARE, Friends.FULL_SHARE);
            Match match = new Match(Match.FRIEND, duel.second(), 0, 0, Optional.of(names));
            Saves.saveIn(
                    folder, "game-" + leads.size(), SavedGame.of(duel.first()).with(match));
        }
    }

    private int count(int lead) {
        return Collections.frequency(leads, lead);
    }

    /** Prints the result, with the Wilson interval for the first bot's share of wins. A draw counts as half a win. */
    private void report(List<String> names, double meanBricks) {
        double share = (count(1) + count(0) / 2.0) / games;
        double widening = Z * Z / games;
        double center = (share + widening / 2) / (1 + widening);
        double halfWidth = Math.sqrt(widening * share * (1 - share) + widening / 2 * widening / 2) / (1 + widening);
        List<Double> interval = List.of(Math.max(0, center - halfWidth), Math.min(1, center + halfWidth));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("bots", names);
        fields.put("games", games);
        fields.put("wins", List.of(count(1), count(-1)));
        fields.put("draws", count(0));
        fields.put("share", share);
        fields.put("interval", interval);
        fields.put("meanBricks", meanBricks);
        fields.put("forfeits", forfeits);
        boolean twins = names.get(0).equals(names.get(1));
        String firstName = names.get(0) + (twins ? " (first)" : "");
        String secondName = names.get(1) + (twins ? " (second)" : "");
        String wins = format("%s %d, %s %d, drawn %d.", firstName, count(1), secondName, count(-1), count(0));
        String confidence = "The first bot's share is " + Text.percent(share, 1) + "; with 95% confidence, "
                + Text.percent(interval.get(0), 1) + " to " + Text.percent(interval.get(1), 1) + ".";
        List<String> lines = new ArrayList<>(List.of(wins, confidence));
        if (!forfeits.isEmpty()) {
            lines.add(Text.get("error.match.forfeits", forfeits.size()));
        }
        report(fields, lines);
    }

    /** The shell completions for {@code --rules}. */
    static final class RuleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Mode.VERSUS.rules().stream().map(RuleSet::name).iterator();
        }
    }
}
