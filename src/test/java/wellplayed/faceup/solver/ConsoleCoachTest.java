package wellplayed.faceup.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.faceup.CardDealer;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.FaceUpRound;

class ConsoleCoachTest {
    private final StringWriter printed = new StringWriter();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void everyLineIsAsciiFits80ColumnsAndHasNoFraction(int cards) {
        int games = cards <= 5 ? 40 : 4; // Each further card triples the solver's work.
        for (int seed = 0; seed < games; seed++) {
            Random random = new Random(seed);
            FaceUpRound round = new FaceUpRound(new FaceUpHand(cards, new CardDealer(1, seed)), random.nextInt(9));
            ConsoleCoach coach = new ConsoleCoach(round, new PrintWriter(printed));
            coach.greet();
            while (!round.isOver()) {
                coach.takes("h");
                if (random.nextInt(10) == 0) {
                    round.stop();
                } else {
                    round.flip(random.nextInt(cards));
                }
            }
            coach.print(Review.of(round));
        }
        assertThat(printed.toString()).contains("(best)", cards <= 8 ? "Turned up the" : "cannot help with a review");
        assertThat(printed.toString().lines())
                .allSatisfy(line -> assertThat(line).matches("[ -~]{0,80}").doesNotContain("/"));
    }

    @Test
    void theLongestVerdictFits80Columns() {
        FaceUpRound round = new FaceUpRound(new FaceUpHand(CardNotation.parse("QD")), 3);
        Choice stop = new Choice(Choice.Kind.STOP, Advice.STOP, BigFraction.ZERO);
        Choice show = new Choice(Choice.Kind.SHOW, 0, BigFraction.ONE);
        Review.Decision turn = new Review.Decision(stop, show, BigFraction.ONE, BigFraction.ZERO);
        new ConsoleCoach(round, new PrintWriter(printed))
                .print(Optional.of(new Review(0, BigFraction.ONE, List.of(turn))));
        assertThat(printed.toString().lines())
                .contains("     An inaccuracy: showing the Queen of Diamonds again was worth 1.00 more.")
                .allMatch(line -> line.length() <= 80);
    }

    @Test
    void theReviewNamesEachCardAndGradesEachChoiceAndTheGame() {
        FaceUpRound round = new FaceUpRound(new FaceUpHand(CardNotation.parse("AH AS")), 3);
        round.flip(0);
        round.flip(1);
        round.stop();
        new ConsoleCoach(round, new PrintWriter(printed)).print(Review.of(round));
        assertThat(printed.toString()).isEqualToNormalizingNewlines("""

                Review
                  1. Turned up the Ace of Hearts (luck +2.40)
                     The best choice.
                  2. Turned up the Ace of Spades (luck +0.00)
                     The best choice.
                  3. Stopped
                     A blunder: hiding the Ace of Spades was worth 11.00 more.

                     The deal was worth      8.60
                     Luck                   +2.40
                     Your choices          -11.00
                     Your score              0.00

                Your choices cost you dearly. Luck played little part.
                """);
    }

    @ParameterizedTest
    @CsvSource({"0, BEST", "1, GOOD", "49, GOOD", "50, INACCURACY", "200, MISTAKE", "499, MISTAKE", "500, BLUNDER"})
    void aGradeFollowsThePointsLost(int hundredths, Grade grade) {
        assertThat(Grade.of(BigFraction.of(hundredths, 100))).isEqualTo(grade);
    }
}
