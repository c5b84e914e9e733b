package wellplayed.tetris.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.tetris.brick.Shape;

class QueuePatternTest {
    private static List<String> queues(String pattern) {
        return QueuePattern.parse(pattern).queues(16).stream()
                .map(Notation::formatQueue)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "T,[SZ]!",
                "T[SZ]!",
                "t [s z] p 2",
                "T,[^IOTLJ]p2,",
                "TSZ;TZS",
                "TSZ\r\nTZS\r\n",
                "# first; the T\nTSZ # or\n\nTZS\nTSZ",
                "T,\n[SZ]!",
                "'T[SZ]!'",
                "#Q=[T](S)Z\n#Q=[](T)ZS",
                "\uFEFFT\u00a0[SZ]!"
            })
    void theWaysOfWritingTwoQueuesAgree(String pattern) {
        assertThat(queues(pattern)).containsExactly("TSZ", "TZS");
    }

    @ParameterizedTest
    @CsvSource({"*!, 5040", "*p7, 5040", "**, 49", "I*p4, 840", "[^TI]p2[^T], 120", "*p3;T**, 229"})
    void aPatternHasSoManyQueues(String pattern, int count) {
        assertThat(queues(pattern)).hasSize(count).doesNotHaveDuplicates();
    }

    @Test
    void queuesOfSeveralPatternsThatDifferOnlyTooLateCountOnce() {
        assertThat(QueuePattern.parse("TI*;SZO").queues(2)).hasSize(2);
        assertThat(QueuePattern.parse("TI*").queues(2)).hasSize(7);
    }

    @Test
    void aPatternThatIsTooLargeToListCanStillBeDrawnFrom() {
        QueuePattern bags = QueuePattern.parse("*!*!*!");
        assertThatThrownBy(() -> bags.queues(16)).hasMessageContaining("too large");
        List<Shape> drawn = bags.random(new Random(1));
        assertThat(drawn).hasSize(21);
        assertThat(drawn.subList(7, 14)).containsExactlyInAnyOrderElementsOf(Shape.ALL);
    }

    @Test
    void everyQueueIsDrawnAboutAsOften() {
        QueuePattern pattern = QueuePattern.parse("OO;[SZT]p2");
        Random random = new Random(2);
        Map<List<Shape>, Long> counts = Stream.generate(() -> pattern.random(random))
                .limit(7000)
                .collect(Collectors.groupingBy(queue -> queue, Collectors.counting()));
        assertThat(counts.values()).hasSize(7).allMatch(count -> count > 900 && count < 1100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '# only a comment' | There is no pattern
            [SZ                | '[SZ' is not a part
            *p8                | '*p8' cannot pick 8 of 7 pieces
            [^IOTLJSZ]         | cannot pick 1 of 0
            [SX]               | 'X' is not a piece
            T{2}               | '{2}' is not a part
            """, quoteCharacter = '"')
    void aFaultIsNamed(String pattern, String message) {
        assertThatThrownBy(() -> QueuePattern.parse(pattern.replace("'", ""))).hasMessageContaining(message);
    }

    @Test
    void severalLinesBecomeOneWithTheSameQueues() {
        String file = "# after PCO\r\nI,*p2 # held\r\n\r\nT,\n[SZ]!\n";
        assertThat(QueuePattern.oneLine(file)).isEqualTo("I,*p2; T,[SZ]!");
        assertThat(QueuePattern.parse(QueuePattern.oneLine(file)).queues(3))
                .isEqualTo(QueuePattern.parse(file).queues(3));
    }
}
