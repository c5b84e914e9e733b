package wellplayed.tetris.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class ReportTest {
    private static List<String> text(boolean showsEveryPiece, Consumer<Report> content) {
        List<String> lines = new ArrayList<>();
        content.accept(new Report(new TextDocument(lines::add), showsEveryPiece));
        return lines;
    }

    /** Returns the letters and digits of a text, so that its layout does not count. */
    private static String lettersOf(String text) {
        return text.replaceAll("[^\\p{Alnum}]", "");
    }

    @Test
    void thePageSaysAllThatTheTextSaysInTheSameOrder() {
        Findings findings = new GivenGrades(Stacker.play(new TetrisGame(Setup.of(Mode.SPRINT, 7)), 40, 3))
                .error(5, 3, Fault.HOLE)
                .error(6, 1, Fault.HOLE)
                .findings();
        List<String> lines = text(false, report -> {
            report.overview(findings.overview());
            report.findings(findings);
        });
        // Pictures and their captions are each format's own.
        List<String> words = lines.stream()
                .filter(line -> !line.matches("[|>+# ].*|(Played|Coach|Board \\d).*"))
                .map(ReportTest::lettersOf)
                .filter(letters -> !letters.isEmpty())
                .toList();
        String page = HtmlDocument.of(findings).replaceAll("(?s)<style>.*</style>|<[^>]*>|&#39;", "");
        assertThat(lines).contains("For the next game", "Where the seconds went", "Splits", "Other errors");
        assertThat(lettersOf(page)).containsSubsequence(words);
    }

    @Test
    void aLineIsDrawnPieceByPieceWithItsHoldAndQueue() {
        TetrisGame game =
                Games.play(Setup.of(Mode.MARATHON, 1), "######..../.#######..", "TOISZJLT", "hold right*3 drop drop");
        Moment moment = new GivenGrades(game).findings().momentOf(1);
        assertThat(text(false, report -> report.moment(moment)))
                .containsSequence(
                        "Played (next: ISZJ)",
                        "|..........| |..........|",
                        "|.......OO.| |...IIII##.|",
                        "|======.OO.| |======x##.|",
                        "|.=======x.| |.=======..|",
                        " hold T       hold T");
    }

    @Test
    void everyPieceCanBeShown() {
        Findings findings = new GivenGrades(Games.classic("", "OOOO", "drop*3")).findings();
        assertThat(text(true, report -> report.findings(findings)))
                .filteredOn(line -> line.startsWith("Piece "))
                .hasSize(3);
    }

    @Test
    void theKeyExplainsOnlyTheTermsThatWereUsed() {
        Findings findings = new GivenGrades(
                        Games.classic("#########./".repeat(3) + "#########.", "IO", "cw right*6 drop"))
                .findings();
        assertThat(text(false, report -> {
                    report.findings(findings);
                    report.key();
                }))
                .anyMatch(line -> line.startsWith("Tetris: "))
                .noneMatch(line -> line.startsWith("T-spin"));
    }
}
