package wellplayed.tetris.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Replays;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Verdict.Risk;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.review.MatchOverview.Side;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.tetrio.TetrioFile;

class MatchFindingsTest {
    private static MatchOverview overview;

    @BeforeAll
    static void replay() throws IOException {
        overview = new MatchOverview(TetrioFile.parse(Replays.match("Ann", "Bob"), () -> false).games().stream()
                .map(game -> new Side(game.round(), game.player(), Overview.of(game.game())))
                .toList());
    }

    /** Grades the next games. Whoever loses one blunders with its last piece but two. */
    private static MatchFindings graded(int games) {
        MatchFindings match = new MatchFindings(overview, List.of());
        for (int i = 0; i < games; i++) {
            Overview next = match.next().orElseThrow().overview();
            GivenGrades grades = new GivenGrades(next.game());
            if (next.game().isLost()) {
                grades.error(next.turns().size() - 2, 5, Fault.HIGH_STACK, new Risk(0, 1));
            }
            match = match.with(grades.findings());
        }
        return match;
    }

    @Test
    void thePlayersAndTheRoundsNeedNoGrades() {
        assertThat(overview.figures().allRows()).startsWith(List.of("", "Ann", "Bob"), List.of("Rounds won", "2", "0"));
        assertThat(overview.rounds())
                .map(overview::headingOf)
                .containsExactly("Round 1: Bob lost", "Round 2: Bob lost");
        assertThat(overview.sidesOf(2))
                .as("the seats swap in the file")
                .map(Side::player)
                .containsExactly("Ann", "Bob");
        assertThat(graded(0).storyOf(1)).isPresent().isEqualTo(overview.defeatOf(1));
    }

    @Test
    void aRoundsTurningPointIsKnownOnceItsLoserIsGraded() {
        MatchFindings match = graded(2);
        int piece = overview.loserOf(1).orElseThrow().overview().turns().size() - 2;
        assertThat(match.storyOf(1)).get().asString().contains("It turned at piece " + piece + ".");
        assertThat(match.causeOf(2)).isEmpty();
    }

    @Test
    void eachPlayerIsAdvisedOnAllTheirRounds() {
        MatchFindings match = graded(4);
        assertThat(match.next()).isEmpty();
        assertThat(match.bricksGraded()).isEqualTo(overview.bricks());
        assertThat(match.adviceFor("Bob").evidence()).startsWith(Fault.HIGH_STACK.title() + ": 2 errors");
        assertThat(match.adviceFor("Ann")).isEqualTo(Advice.withoutErrors(false));
        assertThat(match.grades().rows().get(0)).startsWith("Accuracy", "100.0");
    }

    @Test
    void withoutTheLosersGameARoundNamesItsWinner() {
        MatchOverview own = new MatchOverview(overview.sidesOf("Ann").toList());
        assertThat(own.storyOf(1)).isEqualTo("Round 1: Ann won.");
    }

    @Test
    void aRoundOfClassicIsDecidedByItsScoreThoughBothTopOut() {
        TetrisGame game = new TetrisGame(Setup.classic(1));
        while (!game.isOver()) {
            game.makeMove(TetrisGame.HARD_DROP);
        }
        Overview out = Overview.of(game);
        MatchOverview classic = new MatchOverview(List.of(
                new Side(1, "A", out, 1),
                new Side(1, "B", out, -1),
                new Side(2, "A", out, 0),
                new Side(2, "B", out, 0)));
        assertThat(classic.rounds()).map(classic::headingOf).containsExactly("Round 1: B lost", "Round 2");
        assertThat(classic.storyOf(1)).contains("A scored");
        assertThat(classic.figures().rows())
                .map(row -> row.get(0))
                .contains("Points in all")
                .doesNotContain("APM");
    }
}
