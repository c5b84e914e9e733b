package wellplayed.tetris.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;

class FumenTest {
    private static final String OPENER = "v115@vhERQJUGJKJJvMJTNJ";
    private static final FumenPage.Brick FLAT_I = brick(Shape.I, 0, 0, 1, 0, 2, 0, 3, 0);

    private static FumenPage.Brick brick(Shape shape, int... xy) {
        return new FumenPage.Brick(
                shape,
                Stream.iterate(0, i -> i < xy.length, i -> i + 2)
                        .map(i -> new Cell(xy[i], xy[i + 1]))
                        .toList());
    }

    private static FumenPage page(String well, String comment) {
        return new FumenPage(Notation.parseWell(well), Optional.empty(), comment);
    }

    private static FumenPage page(FumenPage.Brick brick) {
        return new FumenPage(List.of(), Optional.of(brick), "");
    }

    /** Returns the page that follows a flat I in the corner, over this well and a garbage row of "GG........". */
    private static FumenPage pageAfter(String well, int flags, String comment) {
        FumenDigits cells = new FumenDigits("");
        for (char letter : (".".repeat(230 - well.length()) + well + "GG........").toCharArray()) {
            cells.put((FumenField.LETTERS.indexOf(letter) + 8) * 240, 2);
        }
        new FumenAction(Optional.of(FLAT_I), flags + FumenAction.NEW_COMMENT).write(cells);
        FumenComment.write(comment, cells);
        return Fumen.decode("v115@" + cells + "vhAAAA").get(1);
    }

    private static void assertUnwritable(String message, List<FumenPage> pages) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.encode(pages))
                .withMessage(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "m115@vhERQJUGJKJJvMJTNJ",
                " D115@vhERQ?JUGJ\r\nKJJ\u00a0vMJ\u200bTNJ\n",
                "https://fumen.example/?v115@vhERQJUGJKJJvMJTNJ#english.js",
                "https://fumen.example/?a=1&d=v115%40vhERQJ%3fUGJKJJvMJTNJ&b=2",
                "https://go.example/?to=https%3A%2F%2Ffumen.example%2F%3Fd%3Dv115%2540vhERQJ%253FUGJKJJvMJTNJ%26b",
                "<https://fumen.example/?v115@vhERQJUGJKJJvMJTNJ>",
                "See https://fumen.example/?v115@vhERQJUGJKJJvMJTNJ for the opener",
                "See https://fumen.example/?v115@vhERQJUGJKJJvMJTNJ.",
                "https://fumen.example/?v115@vhERQJUGJ\nKJJvMJTNJ\nIt's from Ann: 100% sure",
                "`https://fumen.example/?v115@vhERQJUGJKJJvMJTNJ`",
                "```\nv115@vhERQJUGJKJJvMJTNJ\n```",
                "**v115@vhERQJUGJKJJvMJTNJ**, then a TSD",
                "v115@vhERQJUGJKJJvMJTNJ PC (easy)",
                "v115@vhERQJUGJKJJvMJTNJ the game goes on",
                "v115@vhERQJUGJKJJvMJTNJ flips that remain.",
                "v115@vhERQJUGJKJJvMJTNJ @ann",
                "v115@vhERQJUGJKJJvMJTNJです。"
            })
    void theWrappingMeansNothing(String text) {
        assertThat(FumenText.hasHeader(text)).isTrue();
        assertThat(Fumen.encode(Fumen.decode(text, Assertions::fail))).isEqualTo(OPENER);
    }

    @Test
    void whiteSpaceBetweenPagesDoesNotEndAFumen() {
        assertThat(Fumen.decode("https://fumen.example/?v115@bhC8DeC8JeAgH\nvhAAgH and so on", Assertions::fail))
                .hasSize(2);
        assertThat(Fumen.decode("v115@" + String.join(" ", "bhC8DeC8JeAgHvhAAgH".split("")), Assertions::fail))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v115@bhD8BeD8KeAgH                   | 1 | more than 240 cells on page 1
            v115@bhD8BeD8JeAgHbhUeAgHbhUeAgH     | 3 | more than 240 cells on page 2
            v115@bhD8BeD8JeAgH bhC8De            | 1 | The text after page 1 of the fumen is not a page
            v115@bhD8BeD8JeAgHvhBAgH             | 2 | cut off after page 2
            https://x.example/?v115@bhD8BeD8JeAgH… | 1 | cut off after page 1
            v115@bhD8BeD8JeAgH or v115@vhAAgH    | 1 | more than one fumen
            """)
    void aFlawThatLeavesPagesToReadIsAWarning(String text, int pages, String warning) {
        List<String> warnings = new ArrayList<>();
        assertThat(Fumen.decode(text, warnings::add)).hasSize(pages).containsOnly(page("####..####", ""));
        assertThat(warnings).singleElement().asString().contains(warning);
    }

    @Test
    void theLongestQuizIsReadToItsEnd() {
        int bricks = 4000;
        List<FumenPage> quiz = IntStream.range(0, bricks)
                .mapToObj(played -> new FumenPage(
                        List.of("....GGGGGG"), Optional.of(FLAT_I), "#Q=[](I)" + "I".repeat(bricks - 1 - played)))
                .toList();
        assertThat(Fumen.decode(Fumen.encode(quiz))).isEqualTo(quiz);
    }

    @Test
    void aWellIsNoFumenButAFumenIsAWell() {
        assertThat(FumenText.hasHeader("###....###")).isFalse();
        assertThat(Notation.parseWell("v115@bhC8DeC8JeAgH")).containsExactly("GGG....GGG");
    }

    @Test
    void version110HasTwoRowsLess() {
        FumenDigits digits = new FumenDigits("");
        digits.put(16 * 220, 2);
        digits.put(8 * 220 + 218, 2);
        digits.put(1 + 8 * 2 + 32 * 201, 3);
        FumenPage page = Fumen.decode("v110@" + digits).get(0);
        assertThat(page.well()).hasSize(21).startsWith("G.........");
        assertThat(page.brick()).contains(FLAT_I);
        assertThat(Fumen.decode("v110@7eBAAAAAA")).containsExactly(page("-", ""), page("-", ""));
    }

    @ParameterizedTest
    @CsvSource({
        "0, T.........",
        "1, T........./GG........",
        "2, .........T",
        "3, .........T/........GG",
        "19, T........./....GGGGGG"
    })
    void aPageLocksClearsRisesAndMirrorsInThatOrder(int flags, String left) {
        assertThat(pageAfter("T.............GGGGGG", flags, "").well()).isEqualTo(Notation.parseWell(left));
    }

    @ParameterizedTest
    @CsvSource({
        "#Q=[](I)OT, #Q=[](O)T",
        "#Q=[I](S)OT, #Q=[S](O)T",
        "#Q=[](S)IOT, #Q=[S](O)T",
        "#Q=[Z](S)IOT, #Q=[Z](S)IOT",
        "#Q=[Z](I), #Q=[](Z)",
        "#Q=[Z]()IO, #Q=[Z](O)",
        "#Q=[] (I) O T, #Q=[](O)T",
        "#Q=[](I), ''",
        "#Q=[](I);Done, Done",
        "#Q=[](I);#Q=[T](O), #Q=[T](O)",
        "#Q=what, #Q=what"
    })
    void aBrickThatLocksIsTakenFromTheQuiz(String before, String after) {
        assertThat(pageAfter("", 0, before).comment()).isEqualTo(after);
    }

    @Test
    void aBrickThatDoesNotLockStaysInTheQuiz() {
        assertThat(pageAfter("", FumenAction.NO_LOCK, "#Q=[](I)O").comment()).isEqualTo("#Q=[](I)O");
    }

    @Test
    void aPageTellsItsQuiz() {
        assertThat(page("-", "#Q=[Z](S)IO;Try it").quiz())
                .contains(new FumenPage.Quiz(Optional.of(Shape.Z), List.of(Shape.S, Shape.I, Shape.O)));
        assertThat(page("-", "#q=[]()ti").quiz())
                .contains(new FumenPage.Quiz(Optional.empty(), List.of(Shape.T, Shape.I)));
        assertThat(page("-", "#Q=[]()").quiz()).isEmpty();
        assertThat(page("-", "TIO").quiz()).isEmpty();
    }

    @Test
    void longTextIsBrokenAsOthersBreakItAndSurvivesALink() {
        List<FumenPage> pages = Collections.nCopies(200, page("ZZ..SS..##", "100% $1 \\ é テト 😀\n%u0041"));
        String fumen = Fumen.encode(pages);
        assertThat(fumen).matches("v115@[^?]{42}(\\?[^?]{47})+\\?[^?]{1,47}");
        assertThat(Fumen.decode("https://fumen.example/?d=" + URLEncoder.encode(fumen, UTF_8)))
                .isEqualTo(pages);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "hello | This is not a fumen: it has no v115@",
                "v105@7eEAAA | The fumen is version 105, and only 115 and 110 can be read",
                "v115@vh!AAgH | The fumen has '!' at character 8: its digits are A-Z, a-z, 0-9, + and /",
                "v115@vh%1BAAgH | The fumen has U+001B at character 8: its digits are A-Z, a-z, 0-9, + and /",
                "v115@vhAAgH!vhAAgH | The fumen has '!' at character 12: its digits are A-Z, a-z, 0-9, + and /",
                "v115@ | The fumen is cut off on page 1",
                "v115@vhERQJUGJKJ | The fumen is cut off on page 3",
                "See v115@vhERQJUGJKJ. | The fumen is cut off on page 3",
                "**v115@AAAAAA** | The fumen is damaged on page 1: a cell has no known colour",
                "v115@AAAAAA | The fumen is damaged on page 1: a cell has no known colour",
                "v115@bhD8BeZ8 | The fumen is damaged on page 1: it has more than 240 cells",
                "v115@vhARAA | The piece on page 1 reaches [-1, 22], outside a fumen's 10 columns and 23 rows"
            })
    void whatCannotBeReadIsNamed(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.decode(text))
                .withMessage(message);
    }

    @Test
    void whatCannotBeWrittenIsNamed() {
        assertUnwritable("A fumen needs at least one page", List.of());
        assertUnwritable(
                "The board is too tall on page 2: it has 24 rows, and a fumen holds 23",
                List.of(page("#........./".repeat(23), ""), page("#........./".repeat(24), "")));
        assertUnwritable(
                "The board is too wide on page 1: row 1 has 11 cells, and needs 10",
                List.of(new FumenPage(List.of("G.........."), Optional.empty(), "")));
        assertUnwritable(
                "The piece on page 1 does not have the T shape: its cells are [[0, 0], [1, 0], [2, 0], [3, 0]]",
                List.of(page(new FumenPage.Brick(Shape.T, FLAT_I.cells()))));
        assertUnwritable("The piece on page 1 needs 4 cells, not 1", List.of(page(brick(Shape.T, 0, 0))));
        assertUnwritable(
                "The comment is too long on page 2: it takes 4098 characters once escaped, and the limit is 4095",
                List.of(page("-", "a".repeat(4095)), page("-", "テ".repeat(683))));
    }

    @Test
    void theLimitsHoldBothWays() {
        String longest = Fumen.encode(Collections.nCopies(10_000, page("-", "")));
        assertThat(Fumen.decode(longest)).hasSize(10_000);
        String tooMany = "The fumen has too many pages: the limit is 10,000";
        assertUnwritable(tooMany, Collections.nCopies(10_001, page("-", "")));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.decode(longest + "vhAAAA"))
                .withMessage(tooMany);

        String talkative = Fumen.encode(Collections.nCopies(3750, page("-", "a".repeat(4000))));
        String tooLong = "The comments of all pages together have too many characters: the limit is 15,000,000";
        assertUnwritable(tooLong, Collections.nCopies(3751, page("-", "a".repeat(4000))));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.decode(talkative + "vhAAAA"))
                .withMessage(tooLong);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fumen.decode(OPENER + " ".repeat(8_000_000)))
                .withMessage("The fumen has too many characters: the limit is 8,000,000");
    }
}
