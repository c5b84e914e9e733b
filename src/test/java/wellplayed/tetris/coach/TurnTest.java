package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.Recorded;
import wellplayed.tetris.game.RuleDifference;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.KeyFinder.KeyPress;
import wellplayed.tetris.search.Placement;

/** What the coach reads from a game, whether it was played here or elsewhere. */
class TurnTest {
    private static Turn first(TetrisGame game) {
        return Turn.allOf(game).get(0);
    }

    private static TetrisGame imported(String well, String queue, RuleDifference... differences) {
        TetrisGame game = Games.play(Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1), well, queue, "");
        game.makeMove(Recorded.begin(Set.of(differences)));
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "-, O, left*4 drop, 3",
        "-, O, left drop, 0",
        "-, O, left soft right soft left drop, 2",
        "-, O, soft*18 left*4 drop, 3",
        "-, T, cw*3 drop, 2",
        "-, S, cw cw drop, 2",
        "##......../........../.........., O, left*2 soft*19 left*2 drop, 3",
        "##......../#...######/##.#######, T, cw left*2 soft*19 cw drop, 0"
    })
    void extraKeysAreShiftsAndTurnsBeyondTheFewest(String well, String queue, String moves, int extra) {
        assertThat(first(Games.play(Setup.of(Mode.ENDLESS, 1), well, queue, moves))
                        .effort()
                        .extraKeys())
                .isEqualTo(extra);
    }

    @Test
    void aHeldKeyCountsOnce() {
        TetrisGame game = Games.classic("-", "O", "");
        new KeyPress(TetrisGame.LEFT, 3).pressOn(game);
        assertThat(first(Games.play(game, "drop")).effort().extraKeys()).isZero();
    }

    @Test
    void theTimeOfABrickIsDividedAmongItsUses() {
        String moves = "wait*12 hold wait*7 left wait*3 soft wait*5 drop";
        assertThat(first(Games.play(Setup.of(Mode.SPRINT, 1), "-", "OT", moves)).effort())
                .isEqualTo(new Turn.Effort(1, 27, 12, 7, 5, 0));
    }

    @Test
    void thePlayersLineEndsWithTheBricksInView() {
        String moves = "left*4 drop right*4 drop ".repeat(5);
        assertThat(first(Games.play(Setup.of(Mode.ENDLESS, 1), "-", "O", moves)).line())
                .hasSize(6);
        assertThat(first(Games.classic("-", "O", moves)).line()).hasSize(2);
    }

    @Test
    void aBrickIsJudgedInTheWellAsItWasEdited() {
        TetrisGame game = Games.play(PracticePosition.fresh(RuleSet.MODERN).start(), "left");
        game.makeMove(Edit.paint(new Cell(0, 0), Well.GARBAGE));
        game.makeMove(Edit.putNext(Shape.O));
        game.spawnBrick();
        Turn turn = first(Games.play(game, "drop"));
        assertThat(turn.situation().well()).hasToString("G.........");
        assertThat(turn.situation().queue()).startsWith(Shape.O);
    }

    @Test
    void aSpinThatAnImportedGameDidNotCountIsGradedByOurRules() {
        TetrisGame game = imported("####..####/###..#####/#########.", "SOOOOO", RuleDifference.SPINS);
        List<Placement> minis = Situation.of(game).placements().stream()
                .filter(place -> place.spin() == Spin.MINI)
                .toList();
        BotController.place(game, minis.get(0));
        assertThat(game.getTally().isBackToBackReady()).isFalse();
        assertThat(first(game).placement().spin()).isEqualTo(Spin.MINI);
    }

    @Test
    void aBrickIsJudgedOnTheGarbageThatRoseWhileItFell() {
        TetrisGame game = Games.play(imported("-", "OO"), "left right");
        game.makeMove(Recorded.raise(9));
        Games.play(game, "soft*30").makeMove(Recorded.LOCK);
        Turn turn = first(game);
        assertThat(turn.situation().well()).hasToString("GGGGGGGGG.");
        assertThat(turn.placement().cells()).contains(new Cell(4, 1));
        assertThat(turn.effort().extraKeys()).isEqualTo(2);
    }

    @Test
    void garbageThatWasStillOnItsWayIsNotDue() {
        String oneLine = "####..####";
        TetrisGame local = Games.play(Setup.of(Mode.VERSUS, 1), oneLine, "OOO", "");
        local.makeMove(Edit.incoming(4));
        assertThat(Turn.allOf(Games.play(local, "drop*3")).get(1).rowsDue()).isEqualTo(4);

        TetrisGame elsewhere = imported(oneLine, "OOO");
        elsewhere.makeMove(Recorded.state(Recorded.Figure.WAITING, 4));
        Turn turn = Turn.allOf(Games.play(elsewhere, "drop*3")).get(1);
        assertThat(turn.situation().counters().waiting()).isEqualTo(4);
        assertThat(turn.rowsDue()).isZero();
    }

    @Test
    void aBrickThatLeftTheSpawnBeforeGarbageCoveredItIsNoError() {
        TetrisGame game = Games.play(imported("...####.../".repeat(21), "OO"), "left*4");
        game.makeMove(Recorded.raise(9));
        assertThat(Reviews.first(Games.play(game, "drop")).grade()).isEqualTo(Grade.BEST);
    }
}
