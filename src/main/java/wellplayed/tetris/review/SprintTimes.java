package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Text;

/**
 * Where the seconds of a sprint went.
 *
 * @param splits the time after every ten lines, in steps
 * @param best the splits of the player's best sprint, or none if that is not known
 */
public record SprintTimes(List<Turn> turns, List<Long> splits, List<Long> best) {
    /** This share of a sprint's bricks, those with the earliest first key, are the player's quick ones. */
    private static final double QUICK_SHARE = 0.25;

    private static final int SPLIT_LINES = 10;
    private static final int FAULTS_LISTED = 3;

    /** The fastest stretch is this many bricks long. */
    static final int STRETCH = 10;

    static SprintTimes of(TetrisGame game, List<Turn> turns) {
        List<Long> splits = new ArrayList<>();
        for (Turn turn : turns) {
            if (turn.after().lines() >= SPLIT_LINES * (splits.size() + 1)) {
                splits.add(turn.after().steps());
            }
        }
        if (game.getTally().isGoalReached()) {
            // An imported game's clock may stop a step after its last brick, and the last split must be its result.
            splits.set(splits.size() - 1, game.getTally().steps());
        }
        return new SprintTimes(turns, List.copyOf(splits), List.of());
    }

    /** Returns the uses of time, the greatest first. The time of the bricks beyond the fewest is part of the others too. */
    public List<Use> uses() {
        int extraKeys = sum(Turn.Effort::extraKeys);
        int extraBricks = Math.max(0, turns.size() - fewestBricks());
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

    /** Returns the bricks that the sprint's lines take if no cell is left over. */
    private int fewestBricks() {
        return turns.get(0).situation().mode().goal().amount() * Setup.COLS / TetrisBrick.SIZE;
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
                .skip((long) (QUICK_SHARE * turns.size()))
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

    /** Returns the first turn of the fastest {@link #STRETCH} bricks in a row, if the sprint has so many. */
    Optional<Turn> fastestStretch() {
        return turns.stream()
                .limit(Math.max(0, turns.size() - STRETCH + 1))
                .min(Comparator.comparingInt(this::stepsOfStretch));
    }

    int stepsOfStretch(Turn first) {
        return turns.subList(first.number() - 1, first.number() - 1 + STRETCH).stream()
                .mapToInt(turn -> turn.effort().steps())
                .sum();
    }

    /** Returns the tables that have something to say: the uses of time, the splits, and the worst finesse. */
    public List<Table> tables() {
        return Stream.of(usesTable(), splitsTable(), finesseTable())
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    private Table usesTable() {
        List<List<String>> rows = uses().stream()
                .map(use -> List.of(use.title(), Text.number(use.count), Text.get("review.tenths", use.seconds)))
                .toList();
        return Table.of("sprint.uses", "sprint.uses.columns", rows);
    }

    private Table splitsTable() {
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < splits.size(); i++) {
            List<String> row =
                    new ArrayList<>(List.of(Text.number((i + 1L) * SPLIT_LINES), GameTime.exact(splits.get(i))));
            if (i < best.size()) {
                row.add(GameTime.exact(best.get(i)));
                row.add(Text.get("sprint.difference", Graph.seconds((double) splits.get(i) - best.get(i))));
            }
            rows.add(row);
        }
        return Table.of(
                "sprint.splits", best.isEmpty() ? "sprint.splits.columns" : "sprint.splits.columnsWithBest", rows);
    }

    /** Lists the placements that took the most extra keys. Those that the same keys reach count as one. */
    private Table finesseTable() {
        Map<String, List<Turn>> byPlace = turns.stream()
                .filter(turn -> turn.effort().extraKeys() > 0)
                .collect(
                        Collectors.groupingBy(turn -> placeOf(turn) + keysOf(turn), TreeMap::new, Collectors.toList()));
        List<List<String>> rows = byPlace.values().stream()
                .sorted(Comparator.comparingInt(group -> -extraKeysOf(group)))
                .limit(FAULTS_LISTED)
                .map(group -> List.of(placeOf(group.get(0)), Text.number(extraKeysOf(group)), keysOf(group.get(0))))
                .toList();
        return Table.of("sprint.finesse", "sprint.finesse.columns", rows);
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

    /** One use of time, such as holding, with how often it happened. */
    public record Use(String key, int count, double seconds) {
        String title() {
            return Text.get("sprint.use." + key);
        }
    }
}
