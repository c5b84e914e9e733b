package wellplayed.tetris.ui.sound;

/** One note while it plays. It is computed a sample at a time, so no sound is ever stored or waited for. */
final class Note {
    private static final int SAMPLES_PER_MILLI = Mixer.SAMPLE_RATE / 1000;
    private static final double SEMITONES_PER_OCTAVE = 12;
    private static final double C0_HERTZ = 16.3516;

    /** The length of the fade that ends a note early. A sudden stop would be heard as a click. */
    private static final int RELEASE_SAMPLES = 15 * SAMPLES_PER_MILLI;

    private final Source.Wave wave;
    private final double loudness;
    private final int attack;
    private final int length;
    private final double decayPerSample;
    private final double bendPerSample;
    private double pitch;
    private double decayed = 1;

    /** The samples since the note began. It is negative while the note waits for its turn. */
    private int age;

    /** The age at which the note is silent for good. */
    private int end;

    /** The pitch is in semitones above C0. */
    Note(Instrument instrument, int semitones, double loudness, int startMillis, int ringMillis) {
        this.loudness = loudness;
        wave = instrument.source().start(semitones + startMillis);
        attack = instrument.attackMillis() * SAMPLES_PER_MILLI;
        length = ringMillis * SAMPLES_PER_MILLI;
        decayPerSample = Math.exp(-instrument.decay() / length);
        bendPerSample = interval(instrument.bendSemitones() / length);
        pitch = 2 * Math.PI * C0_HERTZ * interval(semitones) / Mixer.SAMPLE_RATE;
        age = -startMillis * SAMPLES_PER_MILLI;
        end = length;
    }

    /** Returns the ratio of two frequencies that are this many semitones apart. */
    private static double interval(double semitones) {
        return Math.pow(2, semitones / SEMITONES_PER_OCTAVE);
    }

    /** Adds the note's next samples to a block. The note fades in from silence, and out to silence. */
    void addTo(double[] block) {
        for (int i = 0; i < block.length && !isOver(); i++, age++) {
            if (age >= 0) {
                double fadeIn = Math.min(1, (double) age / attack);
                double release = Math.min(1, (double) (end - age) / RELEASE_SAMPLES);
                double level = fadeIn * decayed * (1 - (double) age / length) * release;
                block[i] += loudness * level * wave.next(pitch, level);
                decayed *= decayPerSample;
                pitch *= bendPerSample;
            }
        }
    }

    /** Fades the note out quickly, or cancels it if it has not begun. */
    void release() {
        end = age <= 0 ? age : Math.min(end, age + RELEASE_SAMPLES);
    }

    boolean isOver() {
        return age >= end;
    }
}
