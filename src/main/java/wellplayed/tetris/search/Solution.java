package wellplayed.tetris.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Arrangement.Part;
import wellplayed.text.Errors;

/**
 * One way to make a perfect clear. Two ways differ if some brick lies elsewhere, whatever the order of play.
 *
 * @param queues how many of the given queues can build it
 */
public record Solution(Arrangement arrangement, int queues) {
    /** The most tilings that are looked at. An empty board has millions. */
    private static final int MAX_TILINGS = 30_000;

    /** The most pairs of a tiling and a queue that are tried. */
    private static final int MAX_TRIES = 150_000_000;

    /**
     * Lists the solutions that at least one of the queues can build, first those that cover the most. It lists the
     * {@linkplain Tilings tilings} of the empty cells, and asks an {@link Assembly} which queues can play each of them.
     *
     * @param isCancelled is asked now and then. Once it is true, the search ends with only some of the solutions
     * @throws IllegalArgumentException with a message for the player, if there would be too many
     */
    public static List<Solution> allOf(PerfectClear search, List<List<Shape>> queues, BooleanSupplier isCancelled) {
        // Queues that differ only in bricks that come too late are tried once.
        Map<List<Shape>, Integer> counts = new HashMap<>();
        queues.forEach(queue ->
                counts.merge(queue.subList(0, Math.min(queue.size(), search.bricksUsable())), 1, Integer::sum));
        Map<Long, List<List<Shape>>> bySupply = counts.keySet().stream()
                .filter(queue -> search.bricksNeeded() > 0 && queue.size() >= search.bricksNeeded())
                .collect(Collectors.groupingBy(Tilings::supplyOf, TreeMap::new, Collectors.toList()));
        MoveGenerator generator = search.movement().newGenerator();
        List<String> stack = search.startingWell().toRows();
        List<Solution> solutions = new ArrayList<>();
        tilingsOf(search, bySupply).forEach((parts, candidates) -> {
            Assembly start = Assembly.of(new Arrangement(stack, parts), generator);
            if (!isCancelled.getAsBoolean() && start.canBeFinished()) {
                int covered = candidates.stream()
                        .flatMap(List::stream)
                        .filter(queue -> start.order(Optional.empty(), queue, search.hasHold())
                                .isPresent())
                        .mapToInt(queue -> counts.getOrDefault(queue, 0))
                        .sum();
                solutions.add(new Solution(start.arrangement(), covered));
            }
        });
        return solutions.stream()
                .filter(solution -> solution.queues > 0)
                .sorted(Comparator.comparingInt(solution -> -solution.queues))
                .toList();
    }

    /** Returns each tiling, with the groups of queues that have the bricks for it. */
    private static Map<List<Part>, List<List<List<Shape>>>> tilingsOf(
            PerfectClear search, Map<Long, List<List<Shape>>> bySupply) {
        long empty = SixRowBoard.emptyCells(SixRowBoard.of(Bitboard.of(search.startingWell())), search.rowsToClear());
        Map<List<Part>, List<List<List<Shape>>>> found = new LinkedHashMap<>();
        Tilings tilings = new Tilings();
        AtomicLong tries = new AtomicLong();
        bySupply.forEach((supply, group) -> tilings.forEach(empty, supply, new ArrayList<>(), parts -> {
            found.computeIfAbsent(List.copyOf(parts), key -> new ArrayList<>()).add(group);
            if (found.size() > MAX_TILINGS || tries.addAndGet(group.size()) > MAX_TRIES) {
                throw Errors.invalid("error.pc.tooManySolutions", MAX_TILINGS);
            }
        }));
        return found;
    }
}
