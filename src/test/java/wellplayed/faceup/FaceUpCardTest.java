package wellplayed.faceup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaceUpCardTest {
    @ParameterizedTest
    @CsvSource({
        "1,Spades,Ace of Spades,11,false",
        "2,hearts,2 of Hearts,2,true",
        "10,Clubs,10 of Clubs,10,false",
        "11,Diamonds,Jack of Diamonds,10,true",
        "13,Hearts,King of Hearts,10,true"
    })
    void hasItsNamePointsAndColour(int value, String suit, String name, int points, boolean red) {
        FaceUpCard card = new FaceUpCard(value, suit);
        assertThat(card).hasToString(name);
        assertThat(card.getCardPoints()).isEqualTo(points);
        assertThat(card.isRedCard()).isEqualTo(red);
    }

    @Test
    void refusesWhatIsNoCard() {
        assertThatThrownBy(() -> new FaceUpCard(14, "Hearts")).hasMessageContaining("not 14");
        assertThatThrownBy(() -> new FaceUpCard(0, "Hearts")).hasMessageContaining("not 0");
        assertThatThrownBy(() -> new FaceUpCard(1, "Cups")).hasMessageContaining("'Cups'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "QH 10D",
                " qh,td ",
                "Queen of Hearts, 10 of Diamonds",
                "QUEEN  OF HEARTS 10♦\uFE0F",
                "Q♥\u00a0T♢"
            })
    void readsEveryNotation(String text) {
        assertThat(CardNotation.format(CardNotation.parse(text))).isEqualTo("QH 10D");
    }

    @Test
    void aDealerDealsEachDeckOnceAndShufflesAnew() {
        CardDealer dealer = new CardDealer(2, 7);
        List<String> cards = new ArrayList<>();
        dealer.forEachRemaining(card -> cards.add(card.toString()));
        assertThat(cards).hasSize(104).allMatch(card -> Collections.frequency(cards, card) == 2);
        assertThatThrownBy(dealer::next).isInstanceOf(NoSuchElementException.class);
        dealer.shuffle();
        assertThat(new FaceUpHand(104, dealer).getCards())
                .extracting(String::valueOf)
                .isNotEqualTo(cards)
                .hasSameElementsAs(cards);
    }
}
