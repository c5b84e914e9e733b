package wellplayed.tetris.ui.sound;

import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Spin;

/** The sound effects. Each is a run of notes; the ones that are heard most often are the shortest and the quietest. */
public enum Sound {
    MOVE(0.07, 0, 35, "A4"),
    TURN(0.09, 18, 45, "D5 A5"),
    HOLD(0.14, 45, 90, "G5 D5"),
    LOCK(0.26, 8, 90, "G3 C3"),
    SINGLE(0.26, 0, 240, "C5"),
    DOUBLE(0.26, 55, 240, "C5 E5"),
    TRIPLE(0.27, 55, 260, "C5 E5 G5"),
    FOUR(0.30, 55, 420, "C5 E5 G5 C6"),
    SPIN(0.26, 40, 280, "A5 D5 A5 D6"),
    PERFECT(0.28, 65, 520, "C5 G5 C6 E6 G6 C7"),
    LEVEL(0.22, 90, 300, "G4 D5 G5 B5"),
    COUNT(0.24, 0, 160, "G4"),
    GO(0.24, 12, 400, "G5 D6"),
    FINISH(0.28, 120, 620, "G4 C5 E5 G5 E5 C6"),
    GAME_OVER(0.28, 170, 620, "E4 C4 A3 E3");

    private final double loudness;
    private final int stepMillis;
    private final int ringMillis;
    private final String notes;

    /** A note of {@code notes} begins every {@code stepMillis} and lasts {@code ringMillis}. */
    Sound(double loudness, int stepMillis, int ringMillis, String notes) {
        this.loudness = loudness;
        this.stepMillis = stepMillis;
        this.ringMillis = ringMillis;
        this.notes = notes;
    }

    /** Returns the sound of a brick that has locked: that of the rarest thing that it achieved. */
    public static Sound of(Clear clear) {
        if (clear.perfect()) {
            return PERFECT;
        }
        if (clear.spin() != Spin.NONE) {
            return SPIN;
        }
        return switch (clear.lines()) {
            case 0 -> LOCK;
            case 1 -> SINGLE;
            case 2 -> DOUBLE;
            default -> clear.lines() < Clear.MOST_LINES ? TRIPLE : FOUR;
        };
    }

    /** Computes the samples anew. */
    float[] synthesise() {
        return Synthesiser.run(notes, stepMillis, ringMillis, loudness);
    }
}
