package wellplayed.tetris.ui.sound;

import static wellplayed.tetris.ui.sound.Instrument.BELL;
import static wellplayed.tetris.ui.sound.Instrument.BRASS;
import static wellplayed.tetris.ui.sound.Instrument.CHIRP;
import static wellplayed.tetris.ui.sound.Instrument.CYMBAL;
import static wellplayed.tetris.ui.sound.Instrument.DRUM;
import static wellplayed.tetris.ui.sound.Instrument.GRAVEL;
import static wellplayed.tetris.ui.sound.Instrument.GROWL;
import static wellplayed.tetris.ui.sound.Instrument.IMPACT;
import static wellplayed.tetris.ui.sound.Instrument.PLUCK;
import static wellplayed.tetris.ui.sound.Instrument.REED;
import static wellplayed.tetris.ui.sound.Instrument.SIGH;
import static wellplayed.tetris.ui.sound.Instrument.SWIRL;
import static wellplayed.tetris.ui.sound.Instrument.WIND;
import static wellplayed.tetris.ui.sound.Instrument.WOOD;

import java.util.List;

/** The score of every sound effect. {@link Part} explains the numbers: loudness, then start, step and ring in ms. */
enum Tune {
    // Steering is heard several times a second, so it is the shortest and the quietest.
    MOVE(new Part(WOOD, 0.075, 0, 0, 35, "A4")),
    TURN(new Part(CHIRP, 0.075, 0, 0, 55, "E5")),
    HOLD(new Part(PLUCK, 0.11, 0, 45, 100, "G5 D5"), new Part(IMPACT, 0.03, 0, 0, 70, "C7")),
    LOCK(new Part(WOOD, 0.19, 0, 0, 70, "G3"), new Part(IMPACT, 0.05, 0, 0, 35, "G6")),
    DROP(new Part(DRUM, 0.30, 0, 0, 160, "F3"), new Part(IMPACT, 0.13, 0, 0, 110, "C6")),

    // A clear has one note for each line, and the hard clears have a flourish.
    SINGLE(new Part(PLUCK, 0.20, 0, 0, 260, "C5"), new Part(BELL, 0.05, 0, 0, 260, "C6")),
    DOUBLE(new Part(PLUCK, 0.19, 0, 55, 280, "C5 E5"), new Part(BELL, 0.06, 55, 0, 320, "E6")),
    TRIPLE(new Part(PLUCK, 0.19, 0, 55, 300, "C5 E5 G5"), new Part(BELL, 0.07, 110, 0, 400, "G6")),
    TETRIS(
            new Part(PLUCK, 0.17, 0, 45, 300, "C5 E5 G5 C6"),
            new Part(BRASS, 0.075, 180, 0, 560, "C4 G4 C5 E5"),
            new Part(BELL, 0.06, 180, 70, 500, "C6 E6 G6"),
            new Part(CYMBAL, 0.04, 180, 0, 600, "G8")),
    SPIN(new Part(SWIRL, 0.13, 0, 0, 130, "D4"), new Part(BELL, 0.09, 100, 0, 220, "D5")),
    SPIN_CLEAR(
            new Part(SWIRL, 0.15, 0, 0, 150, "D4"),
            new Part(PLUCK, 0.15, 110, 50, 300, "A5 D5 A5 D6"),
            new Part(BRASS, 0.07, 210, 0, 460, "D4 A4 E5"),
            new Part(BELL, 0.06, 260, 70, 440, "D6 E6")),
    PERFECT(
            new Part(PLUCK, 0.15, 0, 50, 320, "C4 G4 C5 E5 G5 C6"),
            new Part(BRASS, 0.07, 300, 0, 950, "C3 C4 G4 E5 G5"),
            new Part(BELL, 0.06, 300, 75, 560, "C6 E6 G6 E6 G6 C7"),
            new Part(CYMBAL, 0.05, 300, 0, 950, "G8")),
    /** The sparkle that a back-to-back clear adds to its own tune. */
    BACK_TO_BACK(new Part(BELL, 0.06, 330, 45, 300, "G5 C6 D6 G6 A6 G6"), new Part(WIND, 0.04, 120, 0, 420, "C6")),

    // These come together with a clear, so they start a little later than it does.
    LEVEL(
            new Part(BRASS, 0.12, 260, 85, 150, "G4 C5 E5"),
            new Part(BRASS, 0.09, 515, 0, 420, "D5 G5"),
            new Part(BELL, 0.07, 515, 60, 400, "G6 D7")),
    SOLVED(new Part(BELL, 0.15, 220, 110, 600, "G5 C6"), new Part(PLUCK, 0.08, 330, 0, 560, "C4 G4 E5")),
    SENT(new Part(WIND, 0.16, 40, 0, 340, "C5")),

    ATTACKED(new Part(REED, 0.15, 0, 105, 100, "B4 F4")),
    RAISED(new Part(GROWL, 0.20, 0, 0, 380, "G2"), new Part(GRAVEL, 0.14, 0, 0, 380, "C3")),
    DANGER(
            new Part(REED, 0.09, 0, 190, 150, "E4 E4 E4"),
            new Part(REED, 0.07, 0, 190, 150, "F4 F4 F4"),
            new Part(DRUM, 0.14, 0, 190, 150, "C3 C3 C3")),

    COUNT(new Part(WOOD, 0.12, 0, 0, 90, "G4"), new Part(PLUCK, 0.13, 0, 0, 200, "G4")),
    GO(new Part(PLUCK, 0.11, 0, 12, 420, "G4 G5 D6"), new Part(BELL, 0.06, 0, 0, 420, "G6")),
    FINISH(new Part(PLUCK, 0.18, 0, 110, 380, "G4 C5 E5 G5"), new Part(BRASS, 0.075, 440, 0, 700, "C4 G4 E5 C6")),
    GAME_OVER(
            new Part(PLUCK, 0.19, 0, 170, 420, "E4 C4 A3"),
            new Part(SIGH, 0.13, 510, 0, 750, "E3 A2"),
            new Part(DRUM, 0.15, 510, 0, 400, "C3")),
    NEW_BEST(
            new Part(BRASS, 0.16, 0, 105, 110, "G4 G4 G4 C5 E5"),
            new Part(BRASS, 0.075, 525, 0, 880, "C4 G4 E5 G5"),
            new Part(BELL, 0.07, 525, 70, 500, "C6 E6 G6 C7 G6 C7"),
            new Part(CYMBAL, 0.05, 525, 0, 880, "G8"));

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    private final List<Part> parts;

    Tune(Part... parts) {
        this.parts = List.of(parts);
    }

    /** Returns the notes, raised by so many semitones, and with their loudness multiplied by {@code force}. */
    List<Note> notes(int semitones, double force) {
        return parts.stream()
                .flatMap(part -> part.notes(semitones, force).stream())
                .toList();
    }

    /** Tells whether this tune ends another. No tune piles up on itself, and a new best is heard alone. */
    boolean replaces(Tune other) {
        return other == this || (this == NEW_BEST && (other == FINISH || other == GAME_OVER));
    }
}
