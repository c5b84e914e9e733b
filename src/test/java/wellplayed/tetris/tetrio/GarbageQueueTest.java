package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.ReplayScript;

/** The seed's first draws are 0.07, 0.67, 0.74, 0.79, 0.92, 0.74 and 0.96. Every attack states column 5 as its hole. */
class GarbageQueueTest {
    private Stats stats = new Stats();
    private Variants variants = new Variants();
    private GarbageQueue queue;
    private int attacks;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'version':19 | [0, 7, 7]",
                "'version':15 | [5, 5, 5]",
                "'messiness_change':0.5 | [0, 0, 0]",
                "'messiness_inner':0.95 | [0, 7, 7]",
                "'messiness_inner':0.95,'version':18 | [0, 9, 9]"
            })
    void holesComeFromTheSeedOrInOldFilesFromTheAttack(String options, String holes) {
        start(options);
        arrive(1);
        arrive(2);
        assertThat(letInAt(20)).hasToString(holes);
    }

    @ParameterizedTest
    @CsvSource({"19, 6", "18, 0"})
    void cancellingAWholePacketRollsTheHoleFromVersion19(int version, int hole) {
        start("'version':" + version);
        arrive(2);
        arrive(1);
        assertThat(queue.fire(2)).isZero();
        assertThat(letInAt(20)).containsExactly(hole);
    }

    @ParameterizedTest
    @CsvSource({"GGGGGGG.GG", "GGGGGGGGG."})
    void aGameOfVersion19MayFollowEitherRuleForHoles(String bottom) {
        ReplayScript script =
                Imports.script().option("messiness_inner", 1).garbage(1, 0).garbage(1, 0);
        script.at(20).down("drop").board("....T.....", "...TTT....", ".GGGGGGGGG", bottom);
        assertThat(Imports.stack(1, script)).last().isEqualTo(bottom);
    }

    @Test
    void aLockLetsInReadyRowsUpToTheCap() {
        start("'garbagecap':6.9");
        queue.receive(new Event.Attack(0, 99, 3, 0, 5));
        arrive(8);
        assertThat(letInAt(19)).isEmpty();
        assertThat(letInAt(20)).hasSize(6);
        assertThat(letInAt(21)).as("the first attack is never confirmed").hasSize(2);
        assertThat(queue.waiting()).isEqualTo(3);
        assertThat(stats.get(Stat.RECEIVED)).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"zero, 0, 2", "zero, 1, 4", "zero, 2, 7", "zero, -1, 7", "limited, 0, 7"})
    void attacksThatTheRivalHasNotSeenCrossTheirs(String passthrough, int acknowledged, int left) {
        start("'passthrough':'" + passthrough + "'");
        queue.fire(2);
        queue.fire(3);
        assertThat(queue.receive(new Event.Attack(0, 1, 7, acknowledged, 5))).isEqualTo(left);
    }

    @Test
    void anAttackCancelsFirstAndSendsTheRest() {
        start("");
        arrive(3);
        assertThat(queue.fire(5)).isEqualTo(2);
        assertThat(List.of(stats.get(Stat.ATTACK), stats.get(Stat.SENT))).containsExactly(5L, 2L);
    }

    @ParameterizedTest
    @CsvSource({"14, 0, 1", "15, 0, 4", "14, 7, 1", "14, 8, 4"})
    void inTheOpenerAPlayerWhoIsBehindCancelsDouble(int pieces, int sent, int left) {
        assertThat(waitingAfterOpener(pieces, sent)).isEqualTo(left);
    }

    @Test
    void theOpenerOnceEndedAPieceSooner() {
        waitingAfterOpener(14, 0);
        variants = variants.next().get(0);
        assertThat(waitingAfterOpener(14, 0)).isEqualTo(4);
        assertThat(waitingAfterOpener(13, 0)).isEqualTo(1);
    }

    /** Fires 3 rows against 7. */
    private int waitingAfterOpener(int pieces, int sent) {
        start("'openerphase':14");
        stats.reach(Stat.PIECES, pieces);
        stats.add(Stat.SENT, sent);
        arrive(7);
        assertThat(queue.fire(3)).isZero();
        return queue.waiting();
    }

    @Test
    void aClearCancelsTheLineOfContinuousGarbageFirstAndHoldsItUp() {
        start("'garbageentry':'continuous'");
        arrive(2);
        assertThat(letInAt(20)).isEmpty();
        arrive(4);
        queue.fire(1);
        queue.pause(22);
        assertThat(queue.endFrame(33)).isEmpty();
        assertThat(queue.endFrame(34)).hasValue(0);
        assertThat(queue.endFrame(99)).isEmpty();
        assertThat(queue.waiting()).isEqualTo(4);
    }

    private void start(String options) {
        stats = new Stats();
        stats.add(Stat.PIECES, 1); // A piece is counted before it attacks.
        queue = new GarbageQueue(Imports.options(options), variants, stats);
    }

    private void arrive(int rows) {
        queue.receive(new Event.Attack(0, ++attacks, rows, 0, 5));
        queue.confirm(attacks, 0);
    }

    private List<Integer> letInAt(int frame) {
        queue.endFrame(frame);
        return queue.letIn(frame);
    }
}
