package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Recorded;
import wellplayed.tetris.game.RuleDifference;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/** The coach under league rules, on tall stacks, and in games that were played elsewhere. */
class LeagueReviewTest {
    private static final Setup VERSUS = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1);

    /** An S can only be rotated into this slot, where it clears two lines. */
    private static final String S_SLOT = "####..####/###..#####/#########.";

    private static Review review(TetrisGame game) {
        return Review.of(game, 1, done -> true).orElseThrow();
    }

    private static TetrisGame imported(String well, String queue, RuleDifference... differences) {
        TetrisGame game = Games.play(VERSUS, well, queue, "");
        game.makeMove(Recorded.begin(Set.of(differences)));
        return game;
    }

    private static Placement miniIn(Situation situation) {
        return situation.placements().stream()
                .filter(place -> place.spin() == Spin.MINI)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aMissedSpinIsNamedByItsShapeAndOnlyWhereItCounts() {
        Situation situation = Situation.of(Games.play(VERSUS, S_SLOT, "SO", ""));
        Placement aside = situation.placements().stream()
                .filter(place -> place.shape() == Shape.O)
                .findFirst()
                .orElseThrow();
        Verdict verdict = new Verdict(situation, List.of(aside), List.of(miniIn(situation)), 1, 0);
        assertThat(verdict.sentence())
                .isEqualTo("The S-spin that was ready here would have cleared 2 lines and counted for B2B.");
        assertThat(Term.in(verdict.sentence())).containsExactly(Term.MINI_SPIN, Term.BACK_TO_BACK);
        assertThat(verdict.keys()).endsWith("Hard drop").contains("Soft drop", "Rotate");

        Situation sprint = Situation.of(Games.play(Setup.of(RuleSet.LEAGUE, Mode.SPRINT, 1), S_SLOT, "SO", ""));
        assertThat(new Verdict(sprint, verdict.played(), verdict.better(), 1, 0).sentence())
                .doesNotContain("spin");
    }

    @Test
    void aSpinThatAnImportedGameDidNotCountIsGradedByOurRules() {
        TetrisGame game = imported(S_SLOT, "SOOOOO", RuleDifference.SPINS);
        BotController.place(game, miniIn(Situation.of(game)));
        assertThat(game.getTally().isBackToBackReady()).isFalse();
        assertThat(review(game).notes().get(0).turn().placement().spin()).isEqualTo(Spin.MINI);
    }

    @Test
    void everyReportSaysWhereOurRulesDiffer() {
        Review review = review(Games.play(imported("-", "O", RuleDifference.SPINS), "drop"));
        String sentence = Text.get("difference.spins");
        assertThat(ReviewReport.lines(review)).containsSequence("Where our rules differ", sentence);
        assertThat(ReviewReport.fields(review)).containsEntry("ruleDifferences", List.of(sentence));
        assertThat(ReviewPage.of(review)).contains("Where our rules differ", sentence);
        assertThat(ReviewPage.of(review(Games.play(imported("-", "O"), "drop"))))
                .doesNotContain("differ");
    }

    @Test
    void aBrickIsJudgedOnTheGarbageThatRoseWhileItFell() {
        TetrisGame game = Games.play(imported("-", "OO"), "left right");
        game.makeMove(Recorded.raise(9));
        Games.play(game, "soft*30").makeMove(Recorded.LOCK);
        BrickReview note = review(game).notes().get(0);
        assertThat(note.turn().situation().well()).hasToString("GGGGGGGGG.");
        assertThat(note.turn().placement().cells()).contains(new Cell(4, 1));
        assertThat(note.extraKeys()).isEqualTo(2);
    }

    @Test
    void aBrickThatLeftTheSpawnBeforeGarbageCoveredItIsNoError() {
        TetrisGame game = Games.play(imported("...####.../".repeat(21), "OO"), "left*4");
        game.makeMove(Recorded.raise(9));
        assertThat(review(Games.play(game, "drop")).notes().get(0).grade()).isEqualTo(Grade.BEST);
    }

    @Test
    void aClutchIsReviewedWithAllTheRowsOfItsStack() {
        String tower = "###....###/".repeat(5) + "###.##.###/".repeat(10) + "###....###/####..####/"
                + "#########./".repeat(21);
        TetrisGame game = Games.play(VERSUS, tower, "OOOOOOO", "drop drop");
        Turn clutch = review(game).notes().get(1).turn();
        assertThat(clutch.placement().cells()).contains(new Cell(4, 32));
        Verdict verdict = new Grader().judge(clutch.situation(), clutch.placement());
        assertThat(Diagram.of(verdict)).allSatisfy(diagram -> {
            assertThat(diagram.rows()).isGreaterThan(37);
            assertThat(diagram.stackCells()).contains(new Cell(0, 36));
        });
    }

    @Test
    void aPerfectClearThatEndsInAMiniCanBePlayed() {
        TetrisGame game = Games.play(VERSUS, "####..####/###..#####", "S", "");
        PerfectClears.find(Situation.of(game)).forEach(step -> BotController.place(game, step));
        assertThat(game.getWell().height()).isZero();
    }
}
