package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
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

    @Test
    void theCoachHintsAndReviews() {
        Cli run = Cli.withInput(home, "1\n H\n2\n2\n-1\n", "faceup", "--coach", "--hand", "QH JC 2D KS 3H");
        assertThat(run.out())
                .contains(
                        "13.60  Turn up a new card (best)",
                        "10.00  Stop",
                        "Hide the Queen of Hearts",
                        "Hid the Jack of Clubs",
                        "The deal was worth      9.04",
                        "Your score             10.00")
                .doesNotContain("not a valid");
        assertThat(Cli.withInput(home, "h\n", "faceup", "--hand", "QH").out()).contains("h is not a valid card");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void pastItsLimitTheCoachSaysSoAndTheGamePlays() {
        Cli run = Cli.withInput(home, "h\n1\n", "faceup", "--coach", "--cards", "10");
        assertThat(run.out())
                .contains("cannot help while more than 8", "Number of flips left: 4", "cannot help with a review");
    }

    @Test
    void onlyUnaidedStandardGamesAreRankedAndADaysDealOnce() throws IOException {
        Cli.withInput(home, "1\n", "faceup");
        Cli.withInput(home, "h\n1\n", "faceup", "--coach");
        Cli.withInput(home, "1\n", "faceup", "--seed", "1");
        Cli.withInput(home, "1\n", "faceup", "--flips", "9");
        String daily = Cli.withInput(home, "1\n", "faceup", "--daily").out();
        assertThat(Cli.withInput(home, "1\n", "faceup", "--daily").out()).isEqualTo(daily);
        List<FaceUpRecord> games = new FaceUpArchive(home, notice -> {}).history();
        assertThat(games).extracting(FaceUpRecord::ranked).containsExactly(false, true, false, false, false, true);
        assertThat(games).extracting(FaceUpRecord::hinted).containsExactly(false, false, false, false, true, false);
        assertThat(Cli.run(home, "scores", "--json").json().getAsJsonArray()).hasSize(2);
    }

    @Test
    void aGameThatCannotBeKeptIsPlayedToItsEndAndThenFails() throws IOException {
        Cli run = Cli.withInput(Files.createFile(home.resolve("file")), "1\n", "faceup");
        assertThat(run.out()).contains("Your score");
        assertThat(run.code()).isOne();
        assertThat(run.err()).contains("cannot save").hasLineCount(1);
    }

    @Test
    void aSolutionInWordsFits80ColumnsAndHasNoFraction() {
        String out = Cli.run(home, "faceup solve --up qh --unseen 4 --unseen-total -15 --flips 4".split(" "))
                .out();
        assertThat(out).contains("averages 13.6033.", "-11: ", "+11: ").doesNotContain("/");
        assertThat(out.lines()).allMatch(line -> line.length() <= 80);
        assertThat(Cli.run(home, "faceup solve --cards 2 --flips 2".split(" ")).out())
                .isEqualTo("Best play averages 5.8612.\n");
    }

    @Test
    void solvesPositionsAndGames() {
        assertThat(Cli.run(home, "faceup solve --up qh --unseen 4 --unseen-total -15 --flips 4 --json".split(" "))
                        .out())
                .startsWith("{\"settle\":10,\"reveal\":\"15807/1162\",\"odds\":{\"-11\":");
        assertThat(Cli.run(home, "faceup solve --up 3S --unseen 0 --unseen-total 0 --flips 1 --json".split(" "))
                        .out())
                .isEqualTo("{\"settle\":0,\"reveal\":null,\"odds\":{}}\n");
        assertThat(Cli.run(home, "faceup solve --cards 2 --flips 2 --json".split(" "))
                        .out())
                .isEqualTo("{\"value\":\"3886/663\"}\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --unseen 2 --unseen-total 23 --flips 1 | between -22 and 22, not at 23
        --up AH,AD --unseen 1 --unseen-total 11 --flips 1 | between -11 and 10
        --unseen 1 --unseen-total 1 --flips 0 | no card that is left in the deck is worth 1
        --unseen 9 --unseen-total 1 --flips 1 | limit is 8
        --cards 9 | limit is 8
        --up QH --flips 1 | needs --unseen
        """)
    void aPositionThatCannotBeSolvedSaysWhy(String options, String cause) {
        Cli.run(home, ("faceup solve " + options).split(" ")).assertRefused(2, cause);
    }
}
