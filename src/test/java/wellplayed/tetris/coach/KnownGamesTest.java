package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import wellplayed.testing.Cases;
import wellplayed.testing.Games;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** The outside cases: well-known openers and plain arithmetic, which a coach must not get wrong. */
class KnownGamesTest {
    @TestFactory
    Stream<DynamicTest> theCoachAgrees() throws IOException {
        return Cases.jsonLines("coach.jsonl").stream()
                .map(json -> new Gson().fromJson(json, Case.class))
                .map(known -> dynamicTest(known.name, known::check));
    }

    private static final class Case {
        String name;
        String mode;
        String well = "-";
        String queue;
        String moves;
        int level = 1;
        int from = 1;
        Integer mostSerious;
        List<Integer> serious = List.of();
        List<List<Integer>> notBetter = List.of();

        void check() {
            Setup setup = Setup.of(Mode.ofId(mode).orElseThrow(), 1).withLevel(level);
            List<Verdict> verdicts =
                    Reviews.of(Games.play(setup, well, queue, moves)).verdicts();
            List<Integer> faulted = verdicts.stream()
                    .skip(from - 1)
                    .filter(verdict -> verdict.grade().isSerious())
                    .map(verdict -> verdict.turn().number())
                    .toList();
            assertThat(faulted).containsAll(serious);
            if (mostSerious != null) {
                assertThat(faulted).hasSizeLessThanOrEqualTo(mostSerious);
            }
            assertThat(verdicts.get(0).better().get(0).cells().stream()
                            .map(cell -> List.of(cell.x(), cell.y()))
                            .toList())
                    .isNotEqualTo(notBetter);
        }
    }
}
