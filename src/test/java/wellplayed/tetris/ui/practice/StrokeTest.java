package wellplayed.tetris.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;

class StrokeTest {
    private final TetrisGame game = PracticePosition.fresh(RuleSet.MODERN).start();

    @Test
    void aFastDragLeavesAWholeLineEvenIfItEndsOutsideTheWell() {
        new Stroke(() -> game, new Cell(1, 0), Well.GARBAGE).extendTo(new Cell(14, 0));
        assertThat(game.getWell()).hasToString(".GGGGGGGGG");
    }

    @Test
    void aDragPaintsTheHeadroomOnlyUnderLeagueRules() {
        TetrisGame league = PracticePosition.fresh(RuleSet.LEAGUE).start();
        new Stroke(() -> league, new Cell(0, 0), Well.GARBAGE).extendTo(new Cell(0, 30));
        new Stroke(() -> game, new Cell(0, 0), Well.GARBAGE).extendTo(new Cell(0, 30));
        assertThat(league.getWell().height()).isEqualTo(24);
        assertThat(game.getWell().height()).isEqualTo(20);
    }

    @Test
    void aSlantedDragHasNoGaps() {
        new Stroke(() -> game, new Cell(3, 3), Well.GARBAGE).extendTo(new Cell(0, 0));
        assertThat(game.getWell()).hasToString("...G....../..G......./.G......../G.........");
    }
}
