package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.rules.Spin;

/** Kicks and spins. Each test moves a piece to its place in an empty board, and then builds the stack around it. */
class PieceTest {
    private final Board board = new Board();
    private Variants variants = new Variants();

    @Test
    void theKicksAreThoseOfOurLeagueRules() {
        for (Shape shape : List.of(Shape.I, Shape.T, Shape.S)) {
            for (Facing from : Facing.values()) {
                for (int quarters : List.of(-1, 1, 2)) {
                    List<Cell> ours = RotationSystem.SRS_PLUS.kicks(shape, from, quarters);
                    assertThat(List.of(Geometry.kicks(shape, from, from.turned(quarters))))
                            .map(kick -> new Cell(kick.right(), -kick.down()))
                            .isEqualTo(ours.subList(1, ours.size()));
                }
            }
        }
    }

    @Test
    void aTBetweenThreeCornersSpinsFullyIfItPointsAtTwo() {
        Piece piece = placed(Shape.T, "T-spins", 1, 0, 20, "...G......", "GGG...GGGG", "GGGG.GGGGG");
        assertThat(piece.turn(1)).isTrue();
        assertThat(piece.spin()).isEqualTo(Spin.FULL);
    }

    @Test
    void aTThatPointsAtOneCornerMakesAMiniUntilItShifts() {
        Piece piece = placed(Shape.T, "T-spins", 1, 0, 20, "...G......", "..........", "GGGG.GGGGG");
        piece.turn(-1);
        assertThat(piece.spin()).isEqualTo(Spin.MINI);
        assertThat(piece.shift(1)).isTrue();
        assertThat(piece.spin()).isEqualTo(Spin.NONE);
    }

    /** The T ends up pointing at only one filled corner. */
    @Test
    void aKickOneAcrossAndTwoDownMakesAFullSpin() {
        Piece piece = placed(
                Shape.T, "T-spins", 0, 0, 18, "...G......", "..........", "GGG.GGGGGG", "GGG..GGGGG", "GGG..GGGGG");
        piece.turn(1);
        assertThat(piece.cells()).containsExactly(new Cell(3, 0), new Cell(3, 1), new Cell(4, 1), new Cell(3, 2));
        assertThat(piece.spin()).isEqualTo(Spin.FULL);
    }

    /** Every earlier kick is blocked, and the T ends up two rows higher, pointing at only one filled corner. */
    @Test
    void aLastKickUpwardsMakesAFullSpinOnlyAsAVariant() {
        assertThat(spinAfterTheLastKickUpwards()).isEqualTo(Spin.MINI);
        variants = variants.next().get(0);
        assertThat(spinAfterTheLastKickUpwards()).isEqualTo(Spin.FULL);
    }

    private Spin spinAfterTheLastKickUpwards() {
        board.well().clear();
        Piece piece = placed(
                Shape.T, "T-spins", 1, 0, 20, "....G.G...", "...G......", "......G...", "GGGG..GGGG", "GGGG.GGGGG");
        piece.turn(1);
        assertThat(piece.cells()).containsExactly(new Cell(5, 2), new Cell(4, 3), new Cell(5, 3), new Cell(6, 3));
        return piece.spin();
    }

    @ParameterizedTest
    @CsvSource({"T-spins, NONE", "all-mini, MINI", "all-mini+, MINI"})
    void anyOtherPieceThatCannotMoveMayMakeAMini(String rule, Spin spin) {
        Piece piece = placed(Shape.O, rule, 0, 0, 21, "....G.....", "GGGG..GGGG", "GGGG..GGGG");
        piece.turn(1);
        assertThat(piece.spin()).isEqualTo(spin);
    }

    @ParameterizedTest
    @CsvSource({"T-spins, NONE", "all-mini, NONE", "all-mini+, MINI"})
    void aTWithTwoCornersThatCannotMoveMayMakeAMini(String rule, Spin spin) {
        Piece piece = placed(Shape.T, rule, 1, 0, 20, "....G.....", "..........", "GGG...GGGG", "GGGG.GGGGG");
        piece.turn(-1);
        assertThat(piece.spin()).isEqualTo(spin);
    }

    @Test
    void aKickRoundsTheHeightUntilThePieceHasTurnedTooOften() {
        assertThat(fallsARowByHalfAStepAfterAKick(0)).isFalse();
        assertThat(fallsARowByHalfAStepAfterAKick(32)).isTrue();
    }

    private boolean fallsARowByHalfAStepAfterAKick(int turns) {
        Piece piece = placed(Shape.T, "T-spins", 1, -4, 0);
        for (int i = 0; i < turns; i++) {
            piece.shift(1);
            piece.turn(1);
            piece.shift(-1);
        }
        assertThat(piece.excessTurns()).isEqualTo(Math.max(0, turns + 1 - 30));
        piece.shift(-1);
        piece.turn(-1);
        int row = piece.row();
        piece.step(0.5);
        return piece.row() > row;
    }

    @Test
    void aNewPieceCanRiseAboveTheStack() {
        Piece piece =
                placed(Shape.T, "T-spins", 0, 0, 0, "GGGGGGGGG.\n".repeat(23).split("\n"));
        assertThat(piece.fits()).isFalse();
        assertThat(piece.riseUntilFree()).isTrue();
        assertThat(piece.cells().get(0)).isEqualTo(new Cell(3, 23));
        board.well().fill(List.of("GGGGGGGGG.\n".repeat(39).split("\n")));
        assertThat(piece.riseUntilFree()).isFalse();
    }

    private Piece placed(Shape shape, String spins, int turns, int right, int down, String... rows) {
        Piece piece = new Piece(shape, board, Imports.options("'spinbonuses':'" + spins + "'").movement, variants);
        for (int i = 0; i < turns; i++) {
            piece.turn(1);
        }
        for (int i = 0; i < Math.abs(right); i++) {
            piece.shift(Integer.signum(right));
        }
        for (int i = 0; i < down; i++) {
            piece.step(1);
        }
        board.well().fill(List.of(rows));
        return piece;
    }
}
