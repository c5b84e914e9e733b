package wellplayed.tetris.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Arrangement.Part;

/** Sets the solutions, and so the {@link Assembly} behind them, against a plain search over every placement. */
class SolutionTest {
    @ParameterizedTest
    @CsvSource({
        "#####....#/#####...##/#####..###/#####...##, 4, *p4, true, false",
        "######..../######..../######...., 3, [TIOLJ]p3, false, false",
        "####.....#/####..#..#/#####...##, 3, *p4, true, true",
        "########../#######.../######..../#######..., 4, [TLJ][SZLJ][TSZ][OI], true, true"
    })
    void theyAreThoseThatAPlainSearchFinds(String board, int height, String pattern, boolean hold, boolean league) {
        Movement movement = league ? Movement.of(RuleSet.LEAGUE) : Movement.SRS;
        Well well = Notation.toWell(board);
        List<List<Shape>> queues = QueuePattern.parse(pattern).queues(16);
        Map<List<Object>, Set<Set<Part>>> known = new HashMap<>();
        Map<Set<Part>, Integer> expected = new HashMap<>();
        PerfectClear search = new PerfectClear(well, height, hold, movement);
        MoveGenerator generator = movement.newGenerator();
        for (List<Shape> queue : queues) {
            Set<Set<Part>> found = new HashSet<>();
            for (List<Shape> order : orders(queue, hold, search.bricksNeeded())) {
                found.addAll(known.computeIfAbsent(
                        List.copyOf(order), key -> plain(generator, well, well, height, order, List.of())));
            }
            found.forEach(solution -> expected.merge(solution, 1, Integer::sum));
            assertThat(search.exists(queue)).as("%s", queue).isEqualTo(!found.isEmpty());
        }
        List<Solution> solutions = Solution.allOf(search, queues, () -> false);
        assertThat(solutions.stream()
                        .collect(Collectors.toMap(
                                each -> Set.copyOf(each.arrangement().parts()), Solution::queues)))
                .isNotEmpty()
                .isEqualTo(expected);
        assertThat(solutions).extracting(Solution::queues).isSortedAccordingTo(Comparator.reverseOrder());
    }

    /** With a hold, either of the first two bricks can be played. */
    private static Set<List<Shape>> orders(List<Shape> queue, boolean hold, int bricks) {
        if (bricks == 0) {
            return Set.of(List.of());
        }
        Set<List<Shape>> orders = new HashSet<>();
        for (int i = 0; i < Math.min(queue.size(), hold ? 2 : 1); i++) {
            List<Shape> rest = new ArrayList<>(queue);
            Shape first = rest.remove(i);
            orders(rest, hold, bricks - 1)
                    .forEach(later -> orders.add(
                            Stream.concat(Stream.of(first), later.stream()).toList()));
        }
        return orders;
    }

    private static Set<Set<Part>> plain(
            MoveGenerator generator, Well start, Well now, int height, List<Shape> order, List<Placement> line) {
        if (line.size() == order.size()) {
            return now.height() == 0
                    ? Set.of(Set.copyOf(Arrangement.of(start, line).parts()))
                    : Set.of();
        }
        Set<Set<Part>> found = new HashSet<>();
        for (Placement placement : generator.list(now, order.get(line.size()))) {
            if (placement.cells().get(3).y() < height) {
                Well next = now.copy();
                next.place(placement.brick());
                int left = height - next.removeFullRows().size();
                found.addAll(plain(
                        generator,
                        start,
                        next,
                        left,
                        order,
                        Stream.concat(line.stream(), Stream.of(placement)).toList()));
            }
        }
        return found;
    }

    @Test
    void anEmptyBoardHasTooManyToList() {
        PerfectClear search = new PerfectClear(Notation.toWell("-"), 4, true, Movement.SRS);
        List<List<Shape>> queues = QueuePattern.parse("IOTLJSZ*p4").queues(11);
        assertThatThrownBy(() -> Solution.allOf(search, queues, () -> false))
                .hasMessageContaining("too many solutions");
    }
}
