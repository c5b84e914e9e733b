package wellplayed.tetris.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlaybackTest {
    private final FakeDevice device = new FakeDevice();
    private long now;
    private int volume = 100;
    private final Playback playback = new Playback(device, () -> now, () -> Speaker.gain(volume));

    private List<Integer> hear(Tune... tunes) {
        device.samples.clear();
        Stream.of(tunes).map(Sound::new).forEach(playback::request);
        playback.playAll();
        return List.copyOf(device.samples);
    }

    private static int peak(List<Integer> samples) {
        return samples.stream().mapToInt(Math::abs).max().orElse(0);
    }

    @Test
    void noTwoSoundsAreAlike() {
        assertThat(Stream.of(Tune.values()).map(this::hear).distinct().count()).isEqualTo(Tune.values().length);
    }

    @Test
    void steeringIsQuieterThanLocking() {
        assertThat(Math.max(peak(hear(Tune.MOVE)), peak(hear(Tune.TURN)))).isLessThan(peak(hear(Tune.LOCK)) / 2);
    }

    @Test
    void overlappingSoundsAddUp() {
        hear(Tune.MOVE);
        List<Integer> move = hear(Tune.MOVE);
        List<Integer> turn = hear(Tune.TURN);
        List<Integer> both = hear(Tune.MOVE, Tune.TURN);
        assertThat(IntStream.range(0, move.size()).map(i -> Math.abs(both.get(i) - move.get(i) - turn.get(i))))
                .allMatch(error -> error < 50);
    }

    @Test
    void allSoundsAtOnceNeitherClipNorWrapAround() {
        List<Integer> all = hear(Tune.values());
        assertThat(peak(all)).isBetween(16_000, 32_500);
        assertThat(IntStream.range(1, all.size()).map(i -> Math.abs(all.get(i) - all.get(i - 1))))
                .allMatch(step -> step < 16_000);
    }

    @Test
    void aBurstOfOneSoundPlaysOnce() {
        hear(Tune.MOVE);
        assertThat(hear(Tune.MOVE, Tune.MOVE, Tune.MOVE)).isEqualTo(hear(Tune.MOVE));
    }

    /** Plays a tune, and starts another after so many blocks. */
    private List<Integer> interrupt(Tune first, int blocks, Tune second) {
        device.onWrite = () -> {
            if (device.samples.size() == (blocks - 1) * Mixer.BLOCK_SAMPLES) {
                playback.request(new Sound(second));
            }
        };
        List<Integer> samples = hear(first);
        device.onWrite = () -> {};
        return samples;
    }

    private static int sharpestStep(List<Integer> samples) {
        return IntStream.range(1, samples.size())
                .map(i -> Math.abs(samples.get(i) - samples.get(i - 1)))
                .max()
                .orElse(0);
    }

    @Test
    void aSoundThatStartsAgainFadesItsOldNotesWithoutAClick() {
        int alone = sharpestStep(hear(Tune.RAISED));
        for (int blocks = 2; blocks < 30; blocks++) {
            assertThat(sharpestStep(interrupt(Tune.RAISED, blocks, Tune.RAISED)))
                    .isLessThan(alone * 3 / 2);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"GAME_OVER", "FINISH", "NEW_BEST"})
    void aNewBestIsSoonHeardAlone(Tune before) {
        hear(Tune.MOVE);
        List<Integer> alone = hear(Tune.NEW_BEST);
        List<Integer> both = interrupt(before, 20, Tune.NEW_BEST);
        assertThat(both.subList(24 * Mixer.BLOCK_SAMPLES, both.size()))
                .isEqualTo(alone.subList(4 * Mixer.BLOCK_SAMPLES, alone.size()));
    }

    @Test
    void halfTheVolumeIsAQuarterOfTheAmplitude() {
        int full = peak(hear(Tune.TETRIS));
        volume = 50;
        hear(Tune.MOVE); // The gain glides to its new value in this sound.
        assertThat(peak(hear(Tune.TETRIS))).isBetween(full / 4 - 2, full / 4 + 2);
    }

    @Test
    void anAbsentDeviceIsTriedAgainOnlyAfterAWhile() {
        device.present = false;
        assertThat(hear(Tune.GO)).isEmpty();
        device.present = true;
        assertThat(hear(Tune.GO)).isEmpty();
        assertThat(device.tries).isOne();
        now += Playback.RETRY_NANOS;
        assertThat(peak(hear(Tune.GO))).isPositive();
    }

    @Test
    void aDeviceThatVanishesIsClosedAndItsSoundIsForgotten() {
        int moveLength = hear(Tune.MOVE).size();
        device.onWrite = () -> device.present = device.samples.isEmpty();
        assertThat(hear(Tune.FINISH)).hasSize(Mixer.BLOCK_SAMPLES);
        assertThat(device.closings).isOne();
        device.onWrite = () -> {};
        device.present = true;
        now += Playback.RETRY_NANOS;
        assertThat(hear(Tune.MOVE)).hasSize(moveLength);
    }

    @Test
    void whatWaitedThroughAStallIsDropped() {
        playback.request(new Sound(Tune.TETRIS));
        now += Playback.STALE_NANOS;
        assertThat(hear()).isEmpty();
    }
}
