package wellplayed.faceup.records;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.solver.Review;
import wellplayed.json.Fields;
import wellplayed.settings.PlayerName;
import wellplayed.text.Errors;

/**
 * A FaceUp game as far as it has been played. It is noted after every flip, so that a game counts as it stood if the
 * program is ended in the middle of it.
 *
 * @param played when the cards were dealt. Together with {@code hand}, it identifies the game.
 * @param picks the indexes of the flipped cards, separated by spaces
 * @param rankable whether the game is ranked, provided that it is not a second try at a daily deal
 * @param owner the process in which the game still goes on, or the empty text once it has ended
 */
public record PlayedHand(
        String name,
        long played,
        Deal.Source source,
        String day,
        String hand,
        int flips,
        String picks,
        long score,
        boolean hinted,
        boolean rankable,
        String owner) {

    /** Returns an immutable copy of a deal's present state. */
    public static PlayedHand of(Deal deal, boolean hinted, String name) {
        FaceUpRound round = deal.round();
        return new PlayedHand(
                PlayerName.clean(name),
                deal.dealt().toEpochMilli(),
                deal.source(),
                deal.day().toString(),
                CardNotation.format(round.hand().getCards()),
                round.flips(),
                round.picks().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                round.score(),
                hinted,
                deal.isRankable() && !hinted,
                round.isOver() ? "" : describe(ProcessHandle.current()));
    }

    static PlayedHand read(Fields fields) {
        return new PlayedHand(
                fields.text("name"),
                fields.whole("played"),
                fields.choice("source", Deal.Source.values()),
                fields.text("day"),
                fields.text("hand"),
                fields.count("flips"),
                fields.text("picks"),
                fields.whole("score"),
                fields.flag("hinted"),
                fields.flag("rankable"),
                fields.text("owner"));
    }

    /** Plays the game again and reviews it, as if the player had stopped after the last flip. */
    Optional<Review> review() {
        FaceUpRound round = new FaceUpRound(new FaceUpHand(CardNotation.parse(hand)), flips);
        for (String pick : picks.isEmpty() ? List.<String>of() : List.of(picks.split(" "))) {
            int index = Integer.parseInt(pick);
            if (round.isOver() || index < 0 || index >= round.hand().size()) {
                throw Errors.invalid("error.faceup.picks");
            }
            round.flip(index);
        }
        round.stop();
        return Review.of(round);
    }

    /** Tells whether someone is still playing this game. The history must not show its cards until then. */
    boolean isInPlay() {
        return !owner.isEmpty()
                && ProcessHandle.of(Long.parseLong(
                                owner.substring(0, owner.indexOf(' ') + 1).strip()))
                        .map(PlayedHand::describe)
                        .equals(Optional.of(owner));
    }

    /** Names a process by its number and its starting time, since the numbers are used again. */
    private static String describe(ProcessHandle process) {
        return process.pid() + " " + process.info().startInstant().orElse(Instant.EPOCH);
    }
}
