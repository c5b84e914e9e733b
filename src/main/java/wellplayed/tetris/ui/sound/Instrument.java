package wellplayed.tetris.ui.sound;

/** What a note sounds like, apart from its pitch, length and loudness. */
enum Instrument {
    /** A dry knock, like a wood block. */
    WOOD(Source.tone(3, 0.9), 2, 5, 0),
    /** A short note that slides up. */
    CHIRP(Source.tone(2, 0.6), 3, 3, 4),
    /** A plucked string, which starts bright and mellows. */
    PLUCK(Source.tone(1, 2.2), 3, 3.5, 0),
    /** A glassy bell. Its overtones lie between the harmonics. */
    BELL(Source.tone(3.5, 0.7), 2, 3.5, 0),
    /** A horn, which swells and holds its note. */
    BRASS(Source.tone(1, 2.6), 22, 1, 0),
    /** A hollow buzz for warnings. */
    REED(Source.tone(2, 1.7), 6, 0.8, 0),
    /** A horn that sags in pitch. */
    SIGH(Source.tone(1, 1.8), 25, 1.5, -1.5),
    /** A note that slides up an octave, like something that spins up. */
    SWIRL(Source.tone(2, 1.2), 12, 0.6, 12),
    /** A bass drum. Its pitch falls quickly. */
    DRUM(Source.tone(1, 1.1), 2, 3.5, -17),
    /** A low, rough note that rises. */
    GROWL(Source.tone(0.25, 3), 15, 1.2, 5),
    /** The burst of noise when two things meet. */
    IMPACT(Source.noise(1.2), 2, 5, -18),
    /** Noise that swells as it sweeps up. */
    WIND(Source.noise(0.35), 110, 0.6, 26),
    /** Noise that grinds on, like moving stone. */
    GRAVEL(Source.noise(0.8), 15, 1.2, 7),
    /** The hiss of a cymbal. */
    CYMBAL(Source.noise(0.7), 4, 4, 0);

    @SuppressWarnings("ImmutableEnumChecker") // A source has no state. Each of its waves has its own.
    private final Source source;

    private final int attackMillis;
    private final double decay;
    private final double bendSemitones;

    /**
     * Describes an instrument.
     *
     * @param attackMillis how long a note takes to fade in
     * @param decay how quickly it then dies away, where 0 is an even fade over its whole length
     * @param bendSemitones how far its pitch slides from its start to its end
     */
    Instrument(Source source, int attackMillis, double decay, double bendSemitones) {
        this.source = source;
        this.attackMillis = attackMillis;
        this.decay = decay;
        this.bendSemitones = bendSemitones;
    }

    Source source() {
        return source;
    }

    int attackMillis() {
        return attackMillis;
    }

    double decay() {
        return decay;
    }

    double bendSemitones() {
        return bendSemitones;
    }
}
