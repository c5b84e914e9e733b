package wellplayed.tetris.ui.sound;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Plays sounds on a daemon thread, which starts with the first audible sound. No method blocks on the audio device. If
 * there is no device, sounds are dropped and no error is reported.
 */
public final class Speaker implements AutoCloseable {
    /** The maximum volume, which is also the initial one. */
    public static final int FULL_VOLUME = 100;

    /** The device is closed after this long without a sound, since an open device uses some CPU even in silence. */
    private static final int IDLE_SECONDS = 10;

    private final Semaphore requests = new Semaphore(0);
    private final Playback playback;
    private volatile int volume = FULL_VOLUME;
    private @Nullable Thread thread;
    private boolean closed;

    // This is a lambda because a method reference would load SystemLine, and Java Sound with it, at once.
    public Speaker() {
        this(() -> SystemLine.open());
    }

    Speaker(Line.Device device) {
        playback = new Playback(device, System::nanoTime, () -> gain(volume));
    }

    /** Starts a sound, mixed with any that are already playing. */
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

    /** Sets the volume, including that of sounds already playing. The value is clamped to 0 (silent) to 100. */
    public void setVolume(int percent) {
        volume = Math.max(0, Math.min(FULL_VOLUME, percent));
    }

    /** Stops all sound. Later calls to {@link #play} do nothing. */
    @Override
    public synchronized void close() {
        closed = true;
        if (thread != null) {
            thread.interrupt();
        }
    }

    /** Converts a volume to a gain. It is squared, so that equal steps of volume sound about equal. */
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
