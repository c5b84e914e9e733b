package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.store.Backlog;

class TrainingLogTest {
    @TempDir
    Path home;

    @Test
    void triesAddUpAndAreThereForTheNextProgram() throws IOException {
        TrainingLog log = new TrainingLog(home, notice -> {});
        log.note("a", true, 3000);
        log.note("a", false, 10);
        log.catchUp();
        log.note("a", true, 2000);
        log.note("b", false, 500);
        DrillRecord expected =
                DrillRecord.ofTry(true, 3000).plus(DrillRecord.ofTry(false, 10)).plus(DrillRecord.ofTry(true, 2000));
        assertThat(expected).isEqualTo(new DrillRecord(3, 2, 5000, 2000));
        assertThat(new TrainingLog(home, notice -> {}).records())
                .isEqualTo(Map.of("a", expected, "b", new DrillRecord(1, 0, 0, 0)));
    }

    @Test
    void aTryThatIsPassedOnTwiceCountsOnce() throws IOException {
        TrainingLog log = new TrainingLog(home, notice -> {});
        log.note("a", true, 1);
        Path waiting = Backlog.files(home, ".try.json").get(0);
        String content = Files.readString(waiting);
        log.catchUp();
        Files.writeString(waiting, content);
        assertThat(log.records().get("a").tries()).isEqualTo(1);
    }
}
