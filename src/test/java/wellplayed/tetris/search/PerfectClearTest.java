package wellplayed.tetris.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;

class PerfectClearTest {
    private final MoveGenerator generator = new MoveGenerator(RuleSet.MODERN, 20, false);

    private static long solved(PerfectClear search, String pattern) {
        return QueuePattern.parse(pattern).queues(search.bricksUsable()).stream()
                .filter(search::exists)
                .count();
    }

    @ParameterizedTest
    @CsvSource({
        "########../########../########../##########, IO, false",
        "########../######..../########../##########, IO, true",
        "########../######..../########../##########, OOT, false",
        "######..../######..../##########/##########, LL, true",
        "######..../######..../##########/##########, LJ, false",
        "######..../######..../##########/##########, LJT, false",
        "######..../######..../##########/##########, LJJ, true"
    })
    void aTileMayBeSplitAndEachBrickIsUsedOnce(String well, String bricks, boolean exists) {
        long empty = SixRowBoard.emptyCells(SixRowBoard.of(Bitboard.of(Notation.toWell(well))), 4);
        long supply = Notation.parseQueue(bricks).stream()
                .mapToLong(shape -> Tilings.one(shape.ordinal()))
                .sum();
        assertThat(new Tilings().exists(empty, supply)).isEqualTo(exists);
    }

    @ParameterizedTest
    @CsvSource({
        "######..../######..../######..../######...., 4",
        "#######.../########../#######.../########../#######.../#######..., 6"
    })
    void agreesWithASearchThatSkipsNothing(String rows, int height) {
        Well well = Notation.toWell(rows);
        PerfectClear search = new PerfectClear(well, height, false, Movement.SRS);
        Random random = new Random(3);
        int solved = 0;
        for (int i = 0; i < 60; i++) {
            List<Shape> queue = Stream.generate(() -> Shape.ALL.get(random.nextInt(7)))
                    .limit(search.bricksNeeded())
                    .toList();
            assertThat(search.exists(queue)).as("%s", queue).isEqualTo(clears(well, height, queue));
            solved += search.exists(queue) ? 1 : 0;
        }
        assertThat(solved).isBetween(3, 57);
    }

    private boolean clears(Well well, int height, List<Shape> queue) {
        if (queue.isEmpty()) {
            return height == 0;
        }
        for (Placement placement : generator.list(well, queue.get(0))) {
            if (placement.cells().stream().allMatch(cell -> cell.y() < height)) {
                Well next = well.copy();
                next.place(placement.brick());
                if (clears(next, height - next.removeFullRows().size(), queue.subList(1, queue.size()))) {
                    return true;
                }
            }
        }
        return false;
    }

    @Test
    void aTinyCacheChangesNoAnswer() {
        Well well = Notation.toWell("#####....#/#####...##/#####..###/#####...##");
        assertThat(solved(new PerfectClear(well, 4, true, Movement.SRS, 10), "*p4"))
                .isEqualTo(514);
        List<Shape> queue = Notation.parseQueue("IOLJSZTIOLJ");
        assertThat(new PerfectClear(Notation.toWell("-"), 4, true, Movement.SRS, 10).find(queue))
                .isPresent()
                .isEqualTo(new PerfectClear(Notation.toWell("-"), 4, true, Movement.SRS).find(queue));
    }

    @Test
    void aFullRowCountsAsClearedWhereverItIs() {
        for (String well : List.of(
                "##########/#####....#/#####...##/#####..###/#####...##",
                "#####....#/#####...##/##########/#####..###/#####...##",
                "#####....#/#####...##/#####..###/#####...##/##########")) {
            assertThat(solved(new PerfectClear(Notation.toWell(well), 5, true, Movement.SRS), "*p4"))
                    .as(well)
                    .isEqualTo(514);
        }
    }
}
