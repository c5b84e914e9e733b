package wellplayed.cli;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.faceup.CardDealer;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.records.Deal;
import wellplayed.text.Text;

@Command(
        name = "faceup",
        description = "Plays FaceUp: turn cards over so that the red ones, which count plus, end face up.",
        footer = {"  wellplayed faceup --hand \"QH JC 2D KS 3H\" --coach", "  wellplayed faceup --window"},
        subcommands = SolveCommand.class)
final class FaceUpCommand extends BaseCommand {
    @Option(names = "--hand", paramLabel = "CARDS", description = "Play these cards, such as \"QH JC 10D\".")
    private @Nullable String hand;

    @Option(names = "--seed", paramLabel = "N", description = "Deal the same cards each time.")
    private @Nullable Long seed;

    @Option(names = "--daily", description = "Play the deal of the day, which is the same for everyone.")
    private boolean daily;

    @Option(names = "--cards", paramLabel = "N", description = "The number of cards, 1 to 10 (default: 5).")
    private @Nullable Integer cards;

    @Option(names = "--flips", paramLabel = "N", description = "The number of flips (default: 5).")
    private int flips = FaceUpRound.STANDARD_FLIPS;

    @Option(
            names = "--coach",
            description = "Take h for a hint, and end with a review. The card table always has both.")
    private boolean coach;

    @Option(names = "--window", description = "Play at the card table.")
    private boolean window;

    @Override
    void run() throws IOException {
        inRange("--flips", flips, 0, FaceUpRound.MAX_FLIPS);
        Deal deal = daily ? dailyDeal() : hand == null ? dealtHand() : givenHand(hand);
        if (window) {
            Windows.faceUp(terminal().dataFolder(), deal);
        } else {
            new ConsoleFaceUp(terminal(), deal).play(coach);
        }
    }

    private Deal dailyDeal() {
        if (hand != null || seed != null || cards != null || flips != FaceUpRound.STANDARD_FLIPS) {
            throw usageError("error.faceup.dailyOptions");
        }
        return Deal.daily(Deal.today());
    }

    private Deal dealtHand() {
        int count = inRange("--cards", cards == null ? FaceUpRound.STANDARD_CARDS : cards, 1, FaceUpRound.MAX_CARDS);
        return seed == null
                ? Deal.random(count, flips)
                : Deal.of(new FaceUpHand(count, new CardDealer(1, seed)), flips, Deal.Source.SEED);
    }

    private Deal givenHand(String text) {
        if (seed != null) {
            terminal().warn(Text.get("warning.faceup.handSeed"));
        }
        List<FaceUpCard> given = fromArguments(() -> CardNotation.parse(text));
        inRange(Text.get("what.hand"), given.size(), 1, FaceUpRound.MAX_CARDS);
        if (cards != null && cards != given.size()) {
            throw usageError("error.faceup.handSize", cards, given.size());
        }
        return Deal.of(new FaceUpHand(given), flips, Deal.Source.HAND);
    }
}
