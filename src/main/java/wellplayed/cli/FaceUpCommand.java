package wellplayed.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.faceup.CardDealer;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.FaceUpGame;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.FaceUpRound;

@Command(
        name = "faceup",
        description = "Plays FaceUp: turn cards over so that the red ones, which count plus, end face up.",
        footer = "  wellplayed faceup --hand \"QH JC 2D KS 3H\" --flips 4")
final class FaceUpCommand extends BaseCommand {
    @Option(names = "--hand", paramLabel = "CARDS", description = "Play these cards, such as \"QH JC 10D\".")
    @Nullable
    String hand;

    @Option(names = "--seed", paramLabel = "N", description = "Deal the same cards each time.")
    @Nullable
    Long seed;

    @Option(names = "--cards", paramLabel = "N", description = "The number of cards, 1 to 10 (default: 5).")
    @Nullable
    Integer cards;

    @Option(names = "--flips", paramLabel = "N", description = "The number of flips (default: 5).")
    int flips = FaceUpRound.STANDARD_FLIPS;

    FaceUpCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() {
        FaceUpRound round = new FaceUpRound(
                hand == null ? dealtHand() : givenHand(hand), within("--flips", flips, 0, FaceUpRound.MAX_FLIPS));
        new FaceUpGame(round, terminal.in(), terminal.out()).play();
    }

    private FaceUpHand dealtHand() {
        int count = within("--cards", cards == null ? FaceUpRound.STANDARD_CARDS : cards, 1, FaceUpRound.MAX_CARDS);
        return seed == null ? new FaceUpHand(count) : new FaceUpHand(count, new CardDealer(1, seed));
    }

    private FaceUpHand givenHand(String text) {
        List<FaceUpCard> given = fromArguments(() -> CardNotation.parse(text));
        within("The number of cards in --hand", given.size(), 1, FaceUpRound.MAX_CARDS);
        if (cards != null && cards != given.size()) {
            throw wrongCall("--cards is " + cards + ", but --hand has " + given.size());
        }
        return new FaceUpHand(given);
    }
}
