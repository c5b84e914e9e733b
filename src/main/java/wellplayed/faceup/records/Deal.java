package wellplayed.faceup.records;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicLong;
import wellplayed.faceup.CardDealer;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.FaceUpRound;

/**
 * A round and the source of its cards. The source decides whether the game is stored and ranked.
 *
 * @param day the day in UTC on which it was dealt
 * @param dealt the moment at which it was dealt
 */
public record Deal(FaceUpRound round, Source source, LocalDate day, Instant dealt) {
    /** Turns a day's number into a very large seed, so that no small {@code --seed} reproduces a daily deal. */
    private static final long DAY_MIXER = 0x9E3779B97F4A7C15L;

    private static final AtomicLong LAST_DEALT = new AtomicLong();

    public static Deal random(int cards, int flips) {
        return of(new FaceUpHand(cards), flips, Source.RANDOM);
    }

    /** Returns the daily deal: a standard game whose cards are the same for every player on that day. */
    public static Deal daily(LocalDate day) {
        FaceUpHand hand = new FaceUpHand(FaceUpRound.STANDARD_CARDS, new CardDealer(1, day.toEpochDay() * DAY_MIXER));
        return new Deal(new FaceUpRound(hand, FaceUpRound.STANDARD_FLIPS), Source.DAILY, day, now());
    }

    public static Deal of(FaceUpHand hand, int flips, Source source) {
        return new Deal(new FaceUpRound(hand, flips), source, today(), now());
    }

    /** Returns the time, but never the same millisecond twice, because it tells one game from another. */
    private static Instant now() {
        return Instant.ofEpochMilli(LAST_DEALT.updateAndGet(last -> Math.max(last + 1, System.currentTimeMillis())));
    }

    public static LocalDate today() {
        return LocalDate.now(ZoneOffset.UTC);
    }

    /** Tells whether the game is ranked if it gets no hint and, for a daily deal, is the first try. */
    public boolean isRankable() {
        return (source == Source.RANDOM || source == Source.DAILY)
                && round.hand().size() == FaceUpRound.STANDARD_CARDS
                && round.flips() == FaceUpRound.STANDARD_FLIPS;
    }

    /** How the cards were chosen. */
    public enum Source {
        RANDOM,
        DAILY,
        /** The player chose the seed. */
        SEED,
        /** The player chose the cards. Such a game is not stored. */
        HAND
    }
}
