package wellplayed.tetris.ui.sound;

import java.util.List;

/** Turns notes into samples, in a soft voice like a music box's. Each note rises from silence and dies away to it. */
final class Synthesiser {
    /** Samples a second. */
    static final int RATE = 48_000;

    private static final int SAMPLES_A_MILLI = RATE / 1000;
    private static final int ATTACK_SAMPLES = 4 * SAMPLES_A_MILLI;
    private static final double DECAY = 3;
    private static final double OVERTONE_SHARE = 0.25;

    /** The natural notes, each at its number of semitones above C. */
    private static final String OCTAVE = "C.D.EF.G.A.B";

    private static final double C0_HERTZ = 16.3516;

    private Synthesiser() {}

    /** Plays natural notes such as {@code "C5 E5"} one after another. A note peaks below {@code loudness}. */
    static float[] run(String notes, int stepMillis, int ringMillis, double loudness) {
        List<String> names = List.of(notes.split(" "));
        int step = stepMillis * SAMPLES_A_MILLI;
        int ring = ringMillis * SAMPLES_A_MILLI;
        float[] samples = new float[step * (names.size() - 1) + ring];
        for (int note = 0; note < names.size(); note++) {
            double radiansASample = 2 * Math.PI * hertz(names.get(note)) / RATE;
            for (int i = 0; i < ring; i++) {
                samples[note * step + i] += (float) (loudness * envelope(i, ring) * wave(i * radiansASample));
            }
        }
        return samples;
    }

    private static double hertz(String note) {
        double octaves = (note.charAt(1) - '0') + (double) OCTAVE.indexOf(note.charAt(0)) / OCTAVE.length();
        return C0_HERTZ * Math.pow(2, octaves);
    }

    private static double envelope(int sample, int length) {
        double attack = Math.min(1, (double) sample / ATTACK_SAMPLES);
        double age = (double) sample / length;
        return attack * Math.exp(-DECAY * age) * (1 - age);
    }

    private static double wave(double phase) {
        return (1 - OVERTONE_SHARE) * Math.sin(phase) + OVERTONE_SHARE * Math.sin(2 * phase);
    }
}
