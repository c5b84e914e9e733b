package wellplayed.tetris.ui.sound;

import java.util.SplittableRandom;

/** The raw material of an {@link Instrument}: a tone or a noise. */
@FunctionalInterface
interface Source {
    /** Returns a wave for one new note. Notes with different seeds get different noise. */
    Wave start(long seed);

    /** Returns a tone whose overtones lie at multiples of {@code ratio} times its pitch, above and below it. */
    static Source tone(double ratio, double brightness) {
        return seed -> new Tone(ratio, brightness);
    }

    /** Returns noise around a pitch. The {@code width} of its band runs from near 0, a whistle, to about 1, a hiss. */
    static Source noise(double width) {
        return seed -> new Noise(width, seed);
    }

    /** The samples of one note, which lie roughly between -1 and 1. */
    interface Wave {
        /** Returns the next sample. The pitch is in radians per sample, and the note's level is from 0 to 1. */
        double next(double pitch, double level);
    }

    /** Frequency modulation: one sine bends the phase of another. A fading note is bent less, so it mellows. */
    final class Tone implements Wave {
        private final double ratio;
        private final double brightness;
        private double phase;

        private Tone(double ratio, double brightness) {
            this.ratio = ratio;
            this.brightness = brightness;
        }

        @Override
        public double next(double pitch, double level) {
            phase += pitch;
            return Math.sin(phase + brightness * level * Math.sin(ratio * phase));
        }
    }

    /** White noise through a state-variable filter, which keeps a band around the pitch. */
    final class Noise implements Wave {
        private final double width;
        private final SplittableRandom random;
        private double low;
        private double band;

        private Noise(double width, long seed) {
            this.width = width;
            random = new SplittableRandom(seed);
        }

        @Override
        public double next(double pitch, double level) {
            // The filter is stable only up to this tuning, which is about 7 kHz.
            final double highestTuning = 0.9;
            double tuning = Math.min(pitch, highestTuning);
            // A low or narrow band lets less noise through, so it is fed more.
            double white = random.nextDouble(-1, 1) * Math.sqrt(width / tuning);
            low += tuning * band;
            band += tuning * (white - low - width * band);
            return band;
        }
    }
}
