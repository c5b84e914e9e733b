package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Cases;

class FaceUpCommandTest {
    @TempDir
    Path home;

    @Test
    void printsTheBriefsTranscript() throws IOException {
        Cli run = Cli.withInput(home, "1\n2\n2\n10\n0\n5\n-1\n", "faceup", "--hand", "QH JC 2D KS 3H");
        assertThat(run.out()).isEqualTo(Cases.text("faceup-transcript.txt"));
    }

    @Test
    void textCostsNoFlipAndTheLastFlipEndsTheGame() {
        Cli run = Cli.withInput(home, "\uFEFFtwo\r\n 2 \r\n1\r\n", "faceup", "--hand", "AH 9d", "--flips", "1");
        assertThat(run.out()).isEqualTo("""
                FACE-DOWN | FACE-DOWN
                Face up total: 0
                Face down total: 20
                Number of flips left: 1
                Pick a card to flip between 1 and 2 (-1 to end game):\s
                two is not a valid card
                FACE-DOWN | FACE-DOWN
                Face up total: 0
                Face down total: 20
                Number of flips left: 1
                Pick a card to flip between 1 and 2 (-1 to end game):\s
                ----------------------
                Your score: 9
                Best possible score: 11
                """);
    }

    @Test
    void theEndOfInputEndsTheGame() {
        assertThat(Cli.withInput(home, "1", "faceup", "--hand", "3S 4H").out())
                .endsWith(": \n----------------------\nYour score: -3\nBest possible score: 4\n");
    }

    @Test
    void aSeedFixesTheDeal() {
        Function<String, String> play =
                seed -> Cli.withInput(home, "1\n2\n3\n", "faceup", "--seed", seed, "--cards", "7")
                        .out();
        assertThat(play.apply("5"))
                .isEqualTo(play.apply(" 5 "))
                .isNotEqualTo(play.apply("6"))
                .contains("between 1 and 7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --hand  | QH 1X                | '1X' is not a card
            --hand  | QH, queen of hearts  | only one Queen of Hearts (QH)
            --hand  | Queen of Cups        | Queen of Cups
            --hand  | ,                    | must be 1 to 10, not 0
            --cards | 11                   | --cards must be 1 to 10
            --flips | -1                   | --flips must be 0 to
            --seed  | many                 | is not a whole number
            """, quoteCharacter = '"')
    void aWrongCallNamesItsCause(String option, String value, String cause) {
        Cli.run(home, "faceup", option, value).assertRefused(2, cause);
    }
}
