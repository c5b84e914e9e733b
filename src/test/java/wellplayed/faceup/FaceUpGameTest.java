package wellplayed.faceup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaceUpGameTest {
    @Test
    void mainPlaysFiveFlipsOnTheConsole() {
        InputStream in = System.in;
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try {
            System.setIn(new ByteArrayInputStream("1\n2\n3\n4\n5\n".getBytes(UTF_8)));
            System.setOut(new PrintStream(printed, true, UTF_8));
            FaceUpGame.main(new String[0]);
        } finally {
            System.setIn(in);
            System.setOut(out);
        }
        assertThat(printed.toString(UTF_8))
                .contains(
                        "Number of flips left: 5",
                        "Face down total: ",
                        "Number of flips left: 1",
                        "Best possible score");
    }

    @Test
    void aShuffleStartsAgainWithOneFullDeck() {
        CardDealer dealer = new CardDealer(1, 1);
        dealer.next();
        dealer.shuffle();
        List<FaceUpCard> cards = new ArrayList<>();
        dealer.forEachRemaining(cards::add);
        assertThat(cards).hasSize(52);
    }

    @ParameterizedTest
    @CsvSource({"true,1|,game): Queen", "false,1|,game): |Queen", "true,'',game): |---"})
    void onATerminalThePlayersEnterEndsThePrompt(boolean onTerminal, String input, String expected) {
        StringWriter out = new StringWriter();
        FaceUpRound round = new FaceUpRound(new FaceUpHand(CardNotation.parse("QH JC")), 2);
        new FaceUpGame(round, new StringReader(input.replace('|', '\n')), new PrintWriter(out)).play(onTerminal);
        assertThat(out.toString().replace(System.lineSeparator(), "|")).contains(expected);
    }

    @Test
    void theGameEndsWhenItsOutputHasClosed() {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        FaceUpRound round = new FaceUpRound(new FaceUpHand(CardNotation.parse("QH JC")), 2);
        new FaceUpGame(round, new StringReader("x\n1\n"), closed).play();
        assertThat(round.isOver()).isTrue();
        assertThat(round.score()).as("the queen was never turned up").isZero();
    }
}
