package wellplayed.faceup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Cases;

class FaceUpHandTest {
    private static FaceUpHand hand(String cards) {
        return new FaceUpHand(CardNotation.parse(cards));
    }

    @Test
    void knowsTheBestScoreOfTheBriefsHands() throws IOException {
        for (String[] row : Cases.table("faceup-hands.tsv")) {
            assertThat(hand(row[0]).calculateOptimal()).as(row[0]).isEqualTo(Integer.parseInt(row[1]));
        }
    }

    @ParameterizedTest
    @CsvSource({"0,0", "1,11", "2,21", "3,25", "9,25"})
    void fewFlipsTakeTheBestRedCards(int flips, int best) {
        assertThat(hand("4D KS AH QD 2C").calculateOptimal(flips)).isEqualTo(best);
    }

    @Test
    void aFlipMovesACardBetweenTheTotals() {
        FaceUpHand hand = hand("QH AS 2D");
        hand.flipCard(1);
        assertThat(hand).hasToString("FACE-DOWN | Ace of Spades | FACE-DOWN");
        assertThat(List.of(hand.faceUpTotal(), hand.faceDownTotal())).containsExactly(-11, 12);
        hand.flipCard(1);
        assertThat(List.of(hand.faceUpTotal(), hand.faceDownTotal())).containsExactly(0, 1);
    }

    @Test
    void dealsDifferentCardsFaceDown() {
        assertThat(new FaceUpHand(52).getCards())
                .noneMatch(FaceUpCard::isFaceUp)
                .extracting(String::valueOf)
                .hasSize(52)
                .doesNotHaveDuplicates();
        assertThatThrownBy(() -> new FaceUpHand(0)).hasMessageContaining("at least one card");
    }

    @Test
    void aRoundEndsWithItsLastFlip() {
        FaceUpRound round = new FaceUpRound(hand("QH 3D"), 1);
        round.flip(1);
        assertThat(List.of(round.score(), round.bestScore(), round.flipsLeft())).containsExactly(3, 10, 0);
        assertThatThrownBy(() -> round.flip(0)).hasMessage("The game is over");
    }
}
