package wellplayed.tetris.ui.sound;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.KeyController.Countdown;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Spin;

/** The sound effects. Each is a sequence of notes. The most frequent effects are the shortest and the quietest. */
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

    /** The samples in one second. */
    static final int SAMPLE_RATE = 48_000;

    private static final int SAMPLES_PER_MILLI = SAMPLE_RATE / 1000;
    private static final int ATTACK_SAMPLES = 4 * SAMPLES_PER_MILLI;
    private static final double DECAY = 3;
    private static final double OVERTONE_SHARE = 0.25;
    private static final double C0_HERTZ = 16.3516;

    /** The natural notes. The index of a letter is its number of semitones above C. */
    private static final String OCTAVE = "C.D.EF.G.A.B";

    private final double loudness;
    private final int stepMillis;
    private final int ringMillis;
    private final String notes;

    /** Takes natural notes, as in "C5 E5". One starts every {@code stepMillis} and lasts {@code ringMillis}. */
    Sound(double loudness, int stepMillis, int ringMillis, String notes) {
        this.loudness = loudness;
        this.stepMillis = stepMillis;
        this.ringMillis = ringMillis;
        this.notes = notes;
    }

    /** Returns the sound for a locked brick. A perfect clear takes priority over a spin, and a spin over the lines. */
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

    /** Computes the samples. Each note fades in from silence, peaks below {@code loudness}, and decays to silence. */
    float[] synthesise() {
        List<String> names = List.of(notes.split(" "));
        int step = stepMillis * SAMPLES_PER_MILLI;
        int ring = ringMillis * SAMPLES_PER_MILLI;
        float[] samples = new float[step * (names.size() - 1) + ring];
        for (int note = 0; note < names.size(); note++) {
            double radiansPerSample = 2 * Math.PI * hertz(names.get(note)) / SAMPLE_RATE;
            for (int i = 0; i < ring; i++) {
                samples[note * step + i] += (float) (loudness * envelope(i, ring) * wave(i * radiansPerSample));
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

    /** Returns the sound for an event of a game, if it has one. */
    public static Optional<Sound> of(GameEvent event, TetrisGame game) {
        if (event instanceof GameEvent.Locked lock) {
            return Optional.of(of(lock.clear()));
        } else if (event instanceof Countdown count) {
            return Optional.of(count.number() == 0 ? GO : COUNT);
        } else if (event instanceof GameEvent.Signal signal) {
            return switch (signal) {
                case SHIFTED -> Optional.of(MOVE);
                case TURNED -> Optional.of(TURN);
                case HELD -> Optional.of(HOLD);
                case LEVEL_RAISED -> Optional.of(LEVEL);
                case ENDED -> Optional.of(game.isLost() ? GAME_OVER : FINISH);
                default -> Optional.empty();
            };
        }
        return Optional.empty();
    }
}
