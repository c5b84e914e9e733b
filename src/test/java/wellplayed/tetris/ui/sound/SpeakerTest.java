package wellplayed.tetris.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SpeakerTest {
    private final AtomicLong clock = new AtomicLong();
    private final FakeDevice device = new FakeDevice();
    private final List<Integer> writeLengths = new ArrayList<>();

    @Test
    void aMutedOrClosedSpeakerStartsNoThread() {
        var before = Thread.getAllStackTraces().keySet();
        Speaker speaker = new Speaker(device);
        speaker.setVolume(0);
        speaker.play(new Sound(Tune.GO));
        speaker.setVolume(100);
        speaker.close();
        speaker.play(new Sound(Tune.GO));
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().equals("sound"))
                .isSubsetOf(before);
    }

    @Test
    void aBlockedDeviceHoldsUpNeitherPlayingNorClosing() throws InterruptedException {
        Semaphore writing = new Semaphore(0);
        Semaphore unblocked = new Semaphore(0);
        Semaphore closed = new Semaphore(0);
        device.onWrite = () -> {
            writing.release();
            unblocked.acquireUninterruptibly();
        };
        device.onClose = closed::release;
        try (Speaker speaker = new Speaker(device)) {
            do {
                speaker.play(new Sound(Tune.GO));
            } while (!writing.tryAcquire(1, TimeUnit.SECONDS));
            for (int i = 0; i < 100_000; i++) {
                speaker.play(new Sound(Tune.MOVE));
            }
        }
        unblocked.release();
        closed.acquire();
        assertThat(device.samples).hasSize(Mixer.BLOCK_SAMPLES).anyMatch(sample -> sample != 0);
    }

    @Test
    void aSystemLineIsGivenOnlyWholeSamplesThatFit() throws IOException {
        lineWithRoomFor(5).write(new byte[10]);
        assertThat(writeLengths).containsExactly(4, 4, 2);
    }

    @Test
    void aSystemLineThatNeverHasRoomIsGivenUpAfterTwoSecondsHoweverLongAPauseTakes() {
        assertThatIOException().isThrownBy(() -> lineWithRoomFor(0).write(new byte[10]));
        assertThat(TimeUnit.NANOSECONDS.toMillis(clock.get())).isBetween(2000L, 2012L);
    }

    private Line lineWithRoomFor(int bytes) {
        Object line = Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SourceDataLine.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "available" -> bytes;
                    case "isOpen" -> true;
                    case "write" -> {
                        writeLengths.add((Integer) arguments[2]);
                        yield arguments[2];
                    }
                    default -> throw new UnsupportedOperationException(method.getName());
                });
        return new SystemLine(
                (SourceDataLine) line, () -> clock.addAndGet(TimeUnit.MILLISECONDS.toNanos(12)), clock::get);
    }
}
