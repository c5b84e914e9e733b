package wellplayed.tetris.ui.sound;

import java.util.ArrayList;
import java.util.List;

/**
 * What one instrument plays in a {@link Tune}.
 *
 * @param loudness the most that one note can reach, from 0 to 1
 * @param startMillis when the first note starts
 * @param stepMillis the time from one note's start to the next, where 0 makes a chord
 * @param ringMillis how long each note lasts
 * @param names the notes, which have no sharps or flats, as in "C5 E5"
 */
record Part(Instrument instrument, double loudness, int startMillis, int stepMillis, int ringMillis, String names) {
    /** The natural notes. The index of a letter is its number of semitones above C. */
    private static final String OCTAVE = "C.D.EF.G.A.B";

    /** Returns the notes, raised by so many semitones, and with their loudness multiplied by {@code force}. */
    List<Note> notes(int semitones, double force) {
        List<Note> notes = new ArrayList<>();
        for (String name : List.of(names.split(" "))) {
            int pitch = (name.charAt(1) - '0') * OCTAVE.length() + OCTAVE.indexOf(name.charAt(0));
            int start = startMillis + notes.size() * stepMillis;
            notes.add(new Note(instrument, pitch + semitones, loudness * force, start, ringMillis));
        }
        return notes;
    }
}
