package wellplayed.tetris.ui.sound;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Plays sounds on a daemon thread, which the first audible sound starts. No method waits for the audio device; while
 * there is none, sounds are dropped without a word.
 */
public final class Speaker implements AutoCloseable {
    /** The loudest volume, and that of a new speaker. */
    public static final int FULL_VOLUME = 100;

    /** An open device costs the system some work even in silence, so it is kept only across short gaps. */
    private static final int IDLE_SECONDS = 10;

    private final Semaphore requests = new Semaphore(0);
    private final Playback playback;
    private volatile int volume = FULL_VOLUME;
    private @Nullable Thread thread;
    private boolean closed;

    // A method reference would load SystemLine, and Java Sound with it, at once.
    public Speaker() {
        this(() -> SystemLine.open());
    }

    Speaker(Line.Device device) {
        playback = new Playback(device, System::nanoTime, () -> gain(volume));
    }

    /** Starts a sound, over any that are playing. */
    public synchronized void play(Sound sound) {
        if (closed || volume == 0) {
            return;
        }
        playback.request(sound);
        if (requests.availablePermits() == 0) {
            requests.release();
        }
        if (thread == null) {
            thread = new Thread(this::serve, "sound");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Sets the volume, also of what is playing. 0 is silent; a value outside 0 to 100 counts as the nearer end. */
    public void setVolume(int percent) {
        volume = Math.max(0, Math.min(FULL_VOLUME, percent));
    }

    /** Stops all sound for good. */
    @Override
    public synchronized void close() {
        closed = true;
        if (thread != null) {
            thread.interrupt();
        }
    }

    /** Squared, so that equal steps of the volume sound about equal. */
    static double gain(int percent) {
        return Math.pow((double) percent / FULL_VOLUME, 2);
    }

    private void serve() {
        try {
            while (true) {
                if (!requests.tryAcquire(IDLE_SECONDS, TimeUnit.SECONDS)) {
                    playback.releaseDevice();
                    requests.acquire();
                }
                playback.playAll();
            }
        } catch (InterruptedException e) {
            playback.releaseDevice();
        }
    }
}
