package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.rules.Mode;
import wellplayed.text.Text;

/**
 * Where the seconds of a sprint went.
 *
 * @param best the turns of the player's best sprint, or none if it is not known
 */
public record SprintTimes(List<Turn> turns, List<Turn> best) {
    /** Forty lines of ten cells take at least this many bricks. */
    private static final int FEWEST_BRICKS = 100;

    private static final int SPLIT_LINES = 10;
    private static final int FAULTS_LISTED = 3;

    /** Returns the uses of time, the greatest first. They overlap only in that the bricks beyond 100 have all of them. */
    public List<Use> uses() {
        int extraKeys = sum(Turn.Effort::extraKeys);
        int extraBricks = Math.max(0, turns.size() - FEWEST_BRICKS);
        Turn last = turns.get(turns.size() - 1);
        return Stream.of(
                        useOf("thinking", Turn.Effort::thinking),
                        new Use(
                                "keys",
                                extraKeys,
                                Graph.seconds(extraKeys * last.pace().stepsPerKey())),
                        useOf("holds", Turn.Effort::holding),
                        useOf("softDrops", Turn.Effort::softDropping),
                        new Use("pieces", extraBricks, Graph.seconds(extraBricks * meanSteps())))
                .sorted(Comparator.comparingDouble(use -> -use.seconds))
                .toList();
    }

    private Use useOf(String key, ToIntFunction<Turn.Effort> steps) {
        return new Use(key, sum(effort -> Integer.signum(steps.applyAsInt(effort))), Graph.seconds(sum(steps)));
    }

    private int sum(ToIntFunction<Turn.Effort> figure) {
        return turns.stream().map(Turn::effort).mapToInt(figure).sum();
    }

    double meanSteps() {
        return (double) sum(Turn.Effort::steps) / turns.size();
    }

    /**
     * Returns the use of time that is the best to work on. Nobody reacts at once, so of the thinking only that counts
     * which exceeds the player's own quick bricks.
     */
    Use greatestSaving() {
        int quick = turns.stream()
                .mapToInt(turn -> turn.effort().thinking())
                .sorted()
                .skip(turns.size() / 2 / 2)
                .findFirst()
                .orElse(0);
        Use hesitation = useOf("thinking", effort -> Math.max(0, effort.thinking() - quick));
        return Stream.concat(Stream.of(hesitation), uses().stream().filter(use -> !use.key.equals(hesitation.key)))
                .max(Comparator.comparingDouble(Use::seconds))
                .orElseThrow();
    }

    /** Returns the turns from the slowest on. The first brick is left out, since its time includes the start. */
    List<Turn> slowest() {
        return turns.stream()
                .skip(1)
                .sorted(Comparator.comparingInt(turn -> -turn.effort().steps()))
                .toList();
    }

    public List<Table> tables() {
        return Stream.of(usesTable(), splitsTable(), finesseTable())
                .filter(table -> table.rows().size() > 1)
                .toList();
    }

    private Table usesTable() {
        List<List<String>> rows = new ArrayList<>(List.of(header("sprint.uses.columns")));
        uses().forEach(use ->
                rows.add(List.of(use.title(), Text.number(use.count), Text.get("sprint.seconds", use.seconds))));
        return new Table(Text.get("sprint.uses"), rows);
    }

    private Table splitsTable() {
        List<List<String>> rows = new ArrayList<>(
                List.of(header(best.isEmpty() ? "sprint.splits.columns" : "sprint.splits.columnsWithBest")));
        for (int lines = SPLIT_LINES; lines <= Mode.SPRINT.goal().amount(); lines += SPLIT_LINES) {
            OptionalLong own = stepsTo(lines, turns);
            OptionalLong other = stepsTo(lines, best);
            if (own.isPresent()) {
                List<String> row = new ArrayList<>(List.of(Text.number(lines), GameTime.exact(own.getAsLong())));
                other.ifPresent(steps -> row.addAll(List.of(
                        GameTime.exact(steps), Text.get("sprint.lead", Graph.seconds(own.getAsLong() - steps)))));
                rows.add(row);
            }
        }
        return new Table(Text.get("sprint.splits"), rows);
    }

    private static OptionalLong stepsTo(int lines, List<Turn> turns) {
        return turns.stream()
                .map(Turn::after)
                .filter(totals -> totals.lines() >= lines)
                .mapToLong(Turn.Totals::steps)
                .findFirst();
    }

    /** Lists the placements that took the most extra keys. Those that the same keys reach count as one. */
    private Table finesseTable() {
        Map<String, List<Turn>> byPlace = turns.stream()
                .filter(turn -> turn.effort().extraKeys() > 0)
                .collect(
                        Collectors.groupingBy(turn -> placeOf(turn) + keysOf(turn), TreeMap::new, Collectors.toList()));
        List<List<String>> rows = new ArrayList<>(List.of(header("sprint.finesse.columns")));
        byPlace.values().stream()
                .sorted(Comparator.comparingInt(group -> -extraKeysOf(group)))
                .limit(FAULTS_LISTED)
                .forEach(group -> rows.add(
                        List.of(placeOf(group.get(0)), Text.number(extraKeysOf(group)), keysOf(group.get(0)))));
        return new Table(Text.get("sprint.finesse"), rows);
    }

    private static int extraKeysOf(List<Turn> turns) {
        return turns.stream().mapToInt(turn -> turn.effort().extraKeys()).sum();
    }

    private static String placeOf(Turn turn) {
        List<Integer> columns = turn.placement().cells().stream()
                .map(Cell::x)
                .distinct()
                .sorted()
                .toList();
        return Text.get(
                "sprint.place",
                columns.size(),
                turn.pieceName(),
                columns.get(0) + 1,
                columns.get(columns.size() - 1) + 1);
    }

    private static String keysOf(Turn turn) {
        return Finesse.describe(turn.situation().rules(), turn.situation().well(), turn.placement());
    }

    static List<String> header(String key) {
        return List.of(Text.get(key).split("\\|", -1));
    }

    /** One use of time, such as holding, with how often it happened. */
    public record Use(String key, int count, double seconds) {
        String title() {
            return Text.get("sprint.use." + key);
        }
    }
}
