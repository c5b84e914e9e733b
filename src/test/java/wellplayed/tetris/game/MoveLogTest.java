package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MoveLogTest {
    @Test
    void theMovesAfterAnyPointAreTheRestOfTheLog() {
        Random random = new Random(1);
        MoveLog log = new MoveLog();
        List<Integer> all = random.ints(300, 0, 3).boxed().toList();
        all.forEach(log::add);
        for (int skipped = 0; skipped <= all.size(); skipped++) {
            List<Integer> rest = new ArrayList<>();
            log.forEachRunAfter(skipped, (code, count) -> {
                assertThat(count).isPositive();
                rest.addAll(Collections.nCopies(count, code));
            });
            assertThat(rest).isEqualTo(all.subList(skipped, all.size()));
        }
    }
}
