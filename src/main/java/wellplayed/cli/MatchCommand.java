package wellplayed.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.tbp.Referee;
import wellplayed.text.Text;

@Command(
        name = "match",
        description = "Referees games of versus between two bots, which take turns.",
        footer = "  wellplayed tetris match builtin builtin --games 2 --think 2")
final class MatchCommand extends ReportCommand {
    private static final int MOST_GAMES = 1_000_000;
    private static final int LONGEST_THINK = 60_000;
    private static final int USUAL_GAMES = 10;
    private static final int USUAL_THINK = 100;

    /** The standard deviations either side of the mean that hold 95%. */
    private static final double Z = 1.96;

    @Parameters(index = "0", paramLabel = "BOT", description = "builtin, or a TBP program with its arguments.")
    String first = "";

    @Parameters(index = "1", paramLabel = "BOT", description = "Its rival.")
    String second = "";

    @Option(names = "--games", paramLabel = "N", description = "The games to play (default: 10).")
    int games = USUAL_GAMES;

    @Option(names = "--think", paramLabel = "MS", description = "Each bot's time for a brick (default: 100).")
    int think = USUAL_THINK;

    @Option(names = "--seed", paramLabel = "N", description = "Game i, from 0, has the seed N + i (default: 1).")
    long seed = 1;

    private final List<Integer> leads = new CopyOnWriteArrayList<>();
    private final List<String> forfeits = new ArrayList<>();

    MatchCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        within("--games", games, 1, MOST_GAMES);
        Duration thinking = Duration.ofMillis(within("--think", think, 0, LONGEST_THINK));
        ProgressLine progress = new ProgressLine(
                terminal, seconds -> leads.size() + " of " + games + " games: " + count(1) + " to " + count(-1));
        List<String> names;
        long bricks = 0;
        try (progress;
                Referee referee = new Referee(first, second, thinking)) {
            for (int game = 0; game < games; game++) {
                Referee.GameResult outcome = referee.play(seed + game);
                leads.add(outcome.lead());
                bricks += outcome.duel().first().getTally().bricks();
                outcome.forfeits()
                        .forEach(forfeit -> terminal.tell(Text.get("error.match.forfeit", leads.size(), forfeit)));
                forfeits.addAll(outcome.forfeits());
            }
            names = List.of(referee.name(0), referee.name(1));
        }
        report(names, (double) bricks / games);
    }

    private int count(int lead) {
        return Collections.frequency(leads, lead);
    }

    /** The interval is Wilson's, for the first bot's share, in which a draw counts half. */
    private void report(List<String> names, double meanBricks) {
        double share = (count(1) + count(0) / 2.0) / games;
        double widening = Z * Z / games;
        double middle = (share + widening / 2) / (1 + widening);
        double reach = Math.sqrt(widening * share * (1 - share) + widening / 2 * widening / 2) / (1 + widening);
        List<Double> interval = List.of(Math.max(0, middle - reach), Math.min(1, middle + reach));
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("bots", names);
        fields.put("games", games);
        fields.put("wins", List.of(count(1), count(-1)));
        fields.put("draws", count(0));
        fields.put("share", share);
        fields.put("interval", interval);
        fields.put("meanBricks", meanBricks);
        fields.put("forfeits", forfeits);
        report(
                fields,
                List.of(
                        names.get(0) + " " + count(1) + ", " + names.get(1) + " " + count(-1) + ", drawn " + count(0)
                                + ".",
                        "The first bot's share is " + Text.percent(share, 1) + "; with 95% confidence, "
                                + Text.percent(interval.get(0), 1) + " to " + Text.percent(interval.get(1), 1) + "."));
    }
}
