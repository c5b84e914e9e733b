package wellplayed.tetris.brick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TetrisBrickTest {
    @ParameterizedTest
    @CsvSource({
        "I,Long,####,#/#/#/#",
        "O,Square,##/##,##/##",
        "T,Stack,.#./###,#./##/#.",
        "L,El,..#/###,#./#./##",
        "J,Jay,#../###,##/#./#.",
        "S,Ess,.##/##.,#./##/.#",
        "Z,Zee,##./.##,.#/##/#."
    })
    void hasItsNameAndShapeAndTurns(Shape shape, String name, String north, String east) {
        TetrisBrick brick = shape.newBrick(4, 18);
        assertThat(brick.getName()).isEqualTo(name);
        assertThat(brick.getShape()).isEqualTo(shape);
        assertThat(picture(brick)).isEqualTo(north);
        brick.rotate(1);
        assertThat(picture(brick)).isEqualTo(east);
    }

    @ParameterizedTest
    @EnumSource
    void initPositionsPutsItBackAndLeavesACopyAlone(Shape shape) {
        TetrisBrick brick = shape.newBrick(4, 18);
        brick.move(2, -5);
        brick.rotate(-1);
        List<Cell> moved = brick.getCells();
        TetrisBrick copy = brick.copy();
        brick.initPositions();
        assertThat(brick.getCells()).isEqualTo(shape.newBrick(4, 18).getCells());
        assertThat(brick.getFacing()).isEqualTo(Facing.NORTH);
        assertThat(copy.getCells()).isEqualTo(moved);
    }

    private static String picture(TetrisBrick brick) {
        List<Cell> cells = brick.getCells();
        IntSummaryStatistics xs = cells.stream().mapToInt(Cell::x).summaryStatistics();
        StringJoiner rows = new StringJoiner("/");
        for (int y = cells.get(3).y(); y >= cells.get(0).y(); y--) {
            StringBuilder row = new StringBuilder();
            for (int x = xs.getMin(); x <= xs.getMax(); x++) {
                row.append(cells.contains(new Cell(x, y)) ? '#' : '.');
            }
            rows.add(row);
        }
        return rows.toString();
    }
}
