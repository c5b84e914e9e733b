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

    private List<Integer> hear(Sound... sounds) {
        device.samples.clear();
        Stream.of(sounds).forEach(playback::request);
        playback.playAll();
        return List.copyOf(device.samples);
    }

    private static int peak(List<Integer> samples) {
        return samples.stream().mapToInt(Math::abs).max().orElse(0);
    }

    @ParameterizedTest
    @EnumSource
    void aSoundIsAudibleAndShortAndBeginsAndEndsSoftly(Sound sound) {
        assertThat(peak(hear(sound))).isBetween(1000, 16_000);
        float[] samples = sound.synthesise();
        assertThat(samples.length).isLessThan(Sound.SAMPLE_RATE * 3 / 2);
        assertThat(Math.abs(samples[1])).isLessThan(0.001f);
        assertThat(Math.abs(samples[samples.length - 1])).isLessThan(0.001f);
    }

    @Test
    void noTwoSoundsAreAlike() {
        assertThat(Stream.of(Sound.values()).map(this::hear).distinct().count()).isEqualTo(Sound.values().length);
    }

    @Test
    void steeringIsQuieterThanLocking() {
        assertThat(Math.max(peak(hear(Sound.MOVE)), peak(hear(Sound.TURN)))).isLessThan(peak(hear(Sound.LOCK)) / 2);
    }

    @Test
    void overlappingSoundsAddUp() {
        hear(Sound.MOVE);
        List<Integer> move = hear(Sound.MOVE);
        List<Integer> turn = hear(Sound.TURN);
        List<Integer> both = hear(Sound.MOVE, Sound.TURN);
        assertThat(IntStream.range(0, move.size()).map(i -> Math.abs(both.get(i) - move.get(i) - turn.get(i))))
                .allMatch(error -> error < 50);
    }

    @Test
    void allSoundsAtOnceNeitherClipNorWrapAround() {
        List<Integer> all = hear(Sound.values());
        assertThat(peak(all)).isBetween(16_000, 32_500);
        assertThat(IntStream.range(1, all.size()).map(i -> Math.abs(all.get(i) - all.get(i - 1))))
                .allMatch(step -> step < 16_000);
    }

    @Test
    void aBurstOfOneSoundPlaysOnce() {
        hear(Sound.MOVE);
        assertThat(hear(Sound.MOVE, Sound.MOVE, Sound.MOVE)).isEqualTo(hear(Sound.MOVE));
    }

    @Test
    void halfTheVolumeIsAQuarterOfTheAmplitude() {
        int full = peak(hear(Sound.FOUR));
        volume = 50;
        assertThat(peak(hear(Sound.FOUR))).isBetween(full / 4 - 2, full / 4 + 2);
    }

    @Test
    void anAbsentDeviceIsTriedAgainOnlyAfterAWhile() {
        device.present = false;
        assertThat(hear(Sound.GO)).isEmpty();
        device.present = true;
        assertThat(hear(Sound.GO)).isEmpty();
        assertThat(device.tries).isOne();
        now += Playback.RETRY_NANOS;
        assertThat(peak(hear(Sound.GO))).isPositive();
    }

    @Test
    void aDeviceThatVanishesIsClosedAndItsSoundIsForgotten() {
        int moveLength = hear(Sound.MOVE).size();
        device.onWrite = () -> device.present = device.samples.isEmpty();
        assertThat(hear(Sound.FINISH)).hasSize(Mixer.BLOCK_SAMPLES);
        assertThat(device.closings).isOne();
        device.onWrite = () -> {};
        device.present = true;
        now += Playback.RETRY_NANOS;
        assertThat(hear(Sound.MOVE)).hasSize(moveLength);
    }

    @Test
    void whatWaitedThroughAStallIsDropped() {
        playback.request(Sound.FOUR);
        now += Playback.STALE_NANOS;
        assertThat(hear()).isEmpty();
    }
}
