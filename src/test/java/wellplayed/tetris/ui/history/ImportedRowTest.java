package wellplayed.tetris.ui.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.play.Performance;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.records.StoredReplay.Side;
import wellplayed.tetris.tetrio.ImportedReplay.Kind;
import wellplayed.tetris.tetrio.RefusedGame;

class ImportedRowTest {
    private static final List<Side> FIRST_ROUND = List.of(
            new Side(1, 1, "a", true, true, 0, Performance.NONE),
            new Side(2, 1, "b", false, false, 0, Performance.NONE));

    private static ImportedRow row(RefusedGame... refused) {
        return new ImportedRow(new StoredReplay(1, Kind.MATCH, Instant.EPOCH, FIRST_ROUND, List.of(refused)));
    }

    @Test
    void aWholeMatchHasAResult() {
        assertThat(List.of(row().score(), row().note())).containsExactly("Won 1 – 0", "TETR.IO");
    }

    @Test
    void aRoundThatWasRefusedLeavesTheResultOpen() {
        ImportedRow row = row(new RefusedGame(2, "a", ""), new RefusedGame(2, "b", ""));
        assertThat(List.of(row.score(), row.note())).containsExactly("1 – 0, 1 unknown", "TETR.IO, in part");
    }
}
