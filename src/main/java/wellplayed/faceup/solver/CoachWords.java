package wellplayed.faceup.solver;

import java.util.Optional;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.FaceUpHand;
import wellplayed.text.Text;

/** Puts hints and reviews of one hand into words, so that the window and the console say the same. */
public record CoachWords(FaceUpHand hand) {
    /** Luck of fewer points than this, either way, counts as ordinary. */
    private static final double NOTABLE_LUCK = 3;

    /** Returns an action that the player could take. It never names an unseen card. */
    public String offer(Choice choice) {
        return describe("choice", choice);
    }

    /** Returns what the player did in a turn, such as "Turned up the Jack of Clubs". */
    public String action(Review.Decision turn) {
        return describe("faceup.did", turn.made());
    }

    /** Returns a sentence that grades a turn, and names the better choice if there was one. */
    public String verdict(Review.Decision turn) {
        String better = describe("faceup.better", turn.best());
        return Text.of("faceup.turn", Grade.of(turn.lost()), better, Fractions.rounded(turn.lost()));
    }

    /** Returns a sentence that grades the whole game, and says how kind the cards were. */
    public String verdict(Review review) {
        if (review.decisions().isEmpty()) {
            return Text.get("faceup.noChoice");
        }
        double luck = review.luck().doubleValue();
        String cards = Math.abs(luck) < NOTABLE_LUCK ? "faceup.ordinary" : luck > 0 ? "faceup.lucky" : "faceup.unlucky";
        return Text.of("faceup.game", Grade.of(review.lost())) + " " + Text.get(cards);
    }

    /** Returns the luck of a turn. Only a turn that shows a new card has any. */
    public Optional<String> luck(Review.Decision turn) {
        return turn.made().kind() == Choice.Kind.REVEAL
                ? Optional.of(Text.get("faceup.turnLuck", Fractions.signed(turn.luck())))
                : Optional.empty();
    }

    /** Returns the card that a choice turns over, or empty if the choice is to stop. */
    public Optional<FaceUpCard> cardOf(Choice choice) {
        return choice.kind() == Choice.Kind.STOP ? Optional.empty() : Optional.of(hand.getCard(choice.card()));
    }

    private String describe(String prefix, Choice choice) {
        return Text.of(
                prefix, choice.kind(), cardOf(choice).map(String::valueOf).orElse(""));
    }
}
