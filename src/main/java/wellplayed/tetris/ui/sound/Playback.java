package wellplayed.tetris.ui.sound;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Mixes requested sounds and writes them to a device. Only {@link #request} may be called from other threads. */
final class Playback {
    /** A request older than this is dropped, since it no longer matches what is on the screen. */
    static final long STALE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** How long to wait before trying a failed device again. */
    static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** The latest pending request for each tune. Repeated requests merge, so the map stays small. */
    private final Map<Tune, Request> requests = new ConcurrentHashMap<>();

    private final Mixer mixer = new Mixer();
    private final Line.Device device;
    private final LongSupplier nanos;
    private final DoubleSupplier gain;
    private @Nullable Line line;
    private long nextTry;

    Playback(Line.Device device, LongSupplier nanos, DoubleSupplier gain) {
        this.device = device;
        this.nanos = nanos;
        this.gain = gain;
        nextTry = nanos.getAsLong();
    }

    void request(Sound sound) {
        requests.put(sound.tune(), new Request(sound, nanos.getAsLong()));
    }

    /** Plays all requests, including any that arrive meanwhile, to the end. Drops them if there is no device. */
    void playAll() {
        List<Sound> sounds = takeRequests();
        if (sounds.isEmpty() || nanos.getAsLong() - nextTry < 0) {
            return;
        }
        try {
            if (line == null) {
                line = device.open();
            }
            sounds.forEach(mixer::start);
            feed(line);
        } catch (IOException | RuntimeException e) {
            mixer.stopAll();
            releaseDevice();
            nextTry = nanos.getAsLong() + RETRY_NANOS;
        }
    }

    /** Closes the line, if one is open. The next sound opens another. */
    void releaseDevice() {
        Line open = line;
        line = null;
        if (open != null) {
            open.close();
        }
    }

    /** Writes the sounds and then a full buffer of silence, since some devices repeat their buffer on an underrun. */
    private void feed(Line open) throws IOException {
        int silentBlocks = 0;
        while (silentBlocks < Line.BUFFER_BLOCKS && !Thread.currentThread().isInterrupted()) {
            takeRequests().forEach(mixer::start);
            silentBlocks = mixer.isPlaying() ? 0 : silentBlocks + 1;
            open.write(mixer.nextBlock(gain.getAsDouble()));
        }
    }

    private List<Sound> takeRequests() {
        List<Sound> fresh = new ArrayList<>();
        for (Tune tune : Tune.values()) {
            Request request = requests.remove(tune);
            if (request != null && nanos.getAsLong() - request.nanos() < STALE_NANOS) {
                fresh.add(request.sound());
            }
        }
        return fresh;
    }

    private record Request(Sound sound, long nanos) {}
}
