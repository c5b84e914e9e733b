package wellplayed.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.solver.ConsoleCoach;
import wellplayed.faceup.solver.Fractions;
import wellplayed.faceup.solver.Position;
import wellplayed.faceup.solver.Solver;
import wellplayed.faceup.solver.Solver.Solution;
import wellplayed.text.Text;

@Command(
        name = "solve",
        description = "Values a position exactly, or, without --unseen, the whole game over all deals.",
        footer = {
            "  wellplayed faceup solve --up QH --unseen 4 --unseen-total -15 --flips 4",
            "  wellplayed faceup solve --cards 5 --flips 5"
        })
final class SolveCommand extends ReportCommand {
    @Option(names = "--up", paramLabel = "CARDS", description = "The cards that lie face up.")
    private @Nullable String up;

    @Option(names = "--unseen", paramLabel = "N", description = "How many cards were never seen, 8 at most.")
    private @Nullable Integer unseen;

    @Option(names = "--unseen-total", paramLabel = "N", description = "What they add up to.")
    private @Nullable Integer unseenTotal;

    @Option(names = "--cards", paramLabel = "N", description = "The cards of the whole game, 1 to 8 (default: 5).")
    private @Nullable Integer cards;

    @Option(
            names = "--flips",
            paramLabel = "N",
            description = "The flips that are left (default for the whole game: 5).")
    private @Nullable Integer flips;

    @Override
    void run() {
        int flipsLeft =
                inRange("--flips", flips == null ? FaceUpRound.STANDARD_FLIPS : flips, 0, FaceUpRound.MAX_FLIPS);
        if (up == null && unseen == null && unseenTotal == null) {
            int count =
                    inRange("--cards", cards == null ? FaceUpRound.STANDARD_CARDS : cards, 1, FaceUpRound.MAX_CARDS);
            BigFraction value = fromArguments(() -> Solver.gameValue(count, flipsLeft));
            report(
                    Map.of("value", Fractions.exact(value)),
                    List.of(Text.get("faceup.solve.game", value.doubleValue())));
        } else {
            print(fromArguments(() -> Solver.solve(position(flipsLeft))));
        }
    }

    private Position position(int flipsLeft) {
        if (unseen == null || unseenTotal == null || flips == null || cards != null) {
            throw usageError("error.solve.options");
        }
        List<Integer> points = CardNotation.parse(up == null ? "" : up).stream()
                .map(FaceUpCard::getSignedPoints)
                .toList();
        return new Position(points, List.of(), unseen, unseenTotal, flipsLeft);
    }

    private void print(Solution solution) {
        Map<Integer, String> odds = new TreeMap<>();
        solution.odds().forEach((points, chance) -> odds.put(points, Fractions.exact(chance)));
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("settle", solution.settle());
        fields.put("reveal", solution.reveal().map(Fractions::exact).orElse(null));
        fields.put("odds", odds);
        List<String> lines = new ArrayList<>();
        lines.add(Text.get("faceup.solve.settle", solution.settle()));
        lines.add(solution.reveal()
                .map(value -> Text.get("faceup.solve.reveal", value.doubleValue()))
                .orElse(Text.get("faceup.solve.noReveal")));
        lines.add(Text.get(odds.isEmpty() ? "faceup.solve.noOdds" : "faceup.solve.odds"));
        lines.addAll(ConsoleCoach.oddsTable(solution.odds()));
        report(fields, lines);
    }
}
