package wellplayed.cli;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import wellplayed.faceup.FaceUpGame;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.PlayedHand;
import wellplayed.faceup.solver.ConsoleCoach;
import wellplayed.faceup.solver.Review;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.store.SafeFiles;
import wellplayed.text.Text;

/** Plays one deal of FaceUp in the console, and stores it after every flip, so that Ctrl-C cannot undo a bad hand. */
final class ConsoleFaceUp {
    private final Terminal terminal;
    private final Deal deal;
    private final ConsoleCoach coach;
    private final FaceUpArchive archive;
    private final String name;

    ConsoleFaceUp(Terminal terminal, Deal deal) {
        this.terminal = terminal;
        this.deal = deal;
        coach = new ConsoleCoach(deal.round(), terminal.out());
        archive = new FaceUpArchive(terminal.dataFolder(), terminal::warn);
        name = new Settings(terminal.dataFolder(), terminal::warn, write -> {}).get(PlayerName.SETTING);
    }

    /** Plays to the end. Throws after printing the result if the game cannot be stored. */
    void play(boolean coached) throws IOException {
        noteProgress();
        if (coached) {
            coach.greet();
        }
        try {
            new FaceUpGame(deal.round(), answers(), terminal.out(), answer -> coached && coach.takes(answer))
                    .play(terminal.interactive());
        } finally {
            noteProgress();
        }
        boolean reviewed = coached || deal.source() != Deal.Source.HAND;
        Optional<Review> review = reviewed ? Review.of(deal.round()) : Optional.empty();
        if (coached) {
            coach.print(review);
        }
        try {
            archive.note(state());
        } catch (IOException e) {
            throw new IOException(Text.get("error.faceup.cannotKeep", SafeFiles.reason(e)), e);
        }
        archive.record(state(), review);
        tellIfRepeat();
    }

    private void tellIfRepeat() {
        try {
            if (deal.source() == Deal.Source.DAILY && archive.isRepeat(deal)) {
                terminal.warn(Text.get("table.repeat"));
            }
        } catch (IOException e) {
            // Recording the game has already said why the database cannot be used.
        }
    }

    /** Returns the input. The game is noted before each read, which is where the program waits for the player. */
    private Reader answers() {
        return new FilterReader(terminal.in()) {
            @Override
            public int read(char[] letters, int start, int length) throws IOException {
                noteProgress();
                return super.read(letters, start, length);
            }
        };
    }

    /** Notes a game that has begun. The deal of the day has begun as soon as it is shown. */
    private void noteProgress() {
        if (deal.source() == Deal.Source.DAILY || !deal.round().picks().isEmpty() || coach.hasHinted()) {
            try {
                archive.note(state());
            } catch (IOException e) {
                // The game is written once more at its end, and a failure is reported then.
            }
        }
    }

    private PlayedHand state() {
        return PlayedHand.of(deal, coach.hasHinted(), name);
    }
}
