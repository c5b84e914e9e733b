package wellplayed.faceup;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes card names, such as {@code QH}, {@code TD}, {@code Queen of Hearts} or one with a suit symbol. */
public final class CardNotation {
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{Z},;|\\uFEFF]+");

    /** The filled and the hollow symbols of the suits, in the order of {@link FaceUpCard#SUITS}. */
    private static final String FILLED = "\u2665\u2666\u2663\u2660";

    private static final String HOLLOW = "\u2661\u2662\u2667\u2664";
    private static final Map<String, FaceUpCard> SPELLINGS = spellings();

    private CardNotation() {}

    /**
     * Parses a list of cards from one deck, and returns them face down. A blank text or {@code -} gives an empty list.
     *
     * @throws IllegalArgumentException if a card is unknown or appears twice; the message names the card
     */
    public static List<FaceUpCard> parse(String text) {
        Map<String, FaceUpCard> cards = new LinkedHashMap<>();
        for (String name : text.strip().equals("-") ? List.<String>of() : names(text)) {
            FaceUpCard card = card(name);
            if (cards.put(card.toString(), card) != null) {
                throw new IllegalArgumentException(
                        "'" + name + "' comes twice, but a deck has only one " + card + " (" + shortName(card) + ")");
            }
        }
        return List.copyOf(cards.values());
    }

    /** Writes cards in the short form, such as {@code QH 10D}. */
    public static String format(List<FaceUpCard> cards) {
        return cards.stream().map(CardNotation::shortName).collect(Collectors.joining(" "));
    }

    /** Returns the rank as a card shows it: {@code A}, {@code 2} to {@code 10}, {@code J}, {@code Q} or {@code K}. */
    public static String rank(FaceUpCard card) {
        String name = card.getValueName();
        return Character.isDigit(name.charAt(0)) ? name : name.substring(0, 1);
    }

    private static String shortName(FaceUpCard card) {
        return rank(card) + card.getSuit().charAt(0);
    }

    /** Splits a text into card names. A name is one word, or two words joined by "of". */
    private static List<String> names(String text) {
        List<String> names = new ArrayList<>();
        Deque<String> words =
                WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayDeque::new));
        while (!words.isEmpty()) {
            String name = words.remove();
            if ("of".equalsIgnoreCase(words.peek())) {
                name += " " + words.remove() + (words.isEmpty() ? "" : " " + words.remove());
            }
            names.add(name);
        }
        return names;
    }

    private static FaceUpCard card(String name) {
        // A suit symbol that was typed as an emoji is followed by the variation selector U+FE0F.
        FaceUpCard card = SPELLINGS.get(name.replace("\uFE0F", "").toLowerCase(Locale.ROOT));
        if (card == null) {
            throw new IllegalArgumentException("'" + name + "' is not a card: write one as QH, 10D or Queen of Hearts");
        }
        return new FaceUpCard(card.getValue(), card.getSuit());
    }

    private static Map<String, FaceUpCard> spellings() {
        Map<String, FaceUpCard> spellings = new HashMap<>();
        for (FaceUpCard card : CardDealer.newDeck()) {
            int suit = FaceUpCard.SUITS.indexOf(card.getSuit());
            List<Object> suitNames = List.of(
                    " of " + card.getSuit(), card.getSuit().charAt(0), FILLED.charAt(suit), HOLLOW.charAt(suit));
            String corner = rank(card);
            for (String rank : List.of(card.getValueName(), corner, corner.replace("10", "T"))) {
                for (Object suitName : suitNames) {
                    spellings.put((rank + suitName).toLowerCase(Locale.ROOT), card);
                }
            }
        }
        return spellings;
    }
}
