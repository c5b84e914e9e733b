package wellplayed.tetris.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.tetris.brick.Shape;
import wellplayed.theme.Pen;

class GamePainterTest {
    @Test
    void withPatternsAllBricksDifferEvenIfTheirGreysDoNot() {
        Tiles tiles = new Tiles();
        tiles.setStyle(new BoardStyle(true, true, false, true, true));
        List<BitSet> marks = new ArrayList<>();
        for (Shape shape : Shape.ALL) {
            BufferedImage grey = new BufferedImage(20, 20, BufferedImage.TYPE_BYTE_GRAY);
            tiles.draw(new Pen(grey.getGraphics()), shape.color(), new Rectangle(20, 20));
            int[] pixels = grey.getRaster().getPixels(4, 4, 12, 12, (int[]) null);
            BitSet dark = new BitSet();
            IntStream.range(0, 144)
                    .filter(i -> pixels[i] < 0.65 * IntStream.of(pixels).max().orElseThrow())
                    .forEach(dark::set);
            for (BitSet other : marks) {
                BitSet difference = (BitSet) dark.clone();
                difference.xor(other);
                assertThat(difference.cardinality()).as("%s", shape).isGreaterThan(10);
            }
            marks.add(dark);
        }
    }

    @ParameterizedTest
    @CsvSource({"640,490,20,10", "1320,1125,20,10", "3840,2160,20,10", "500,1200,20,10", "800,600,4,40", "800,600,40,4"
    })
    void theLayoutHoldsAtAnySize(int width, int height, int rows, int cols) {
        Layout layout = Layout.of(new Dimension(width, height), rows, cols);
        Rectangle well = layout.grid().box();
        assertThat(List.of(well.width, well.height))
                .containsExactly(
                        cols * layout.grid().cell(), rows * layout.grid().cell());
        assertThat(List.of(well, layout.left(), layout.right())).allMatch(new Rectangle(width, height)::contains);
        assertThat(well.intersects(layout.left()) || well.intersects(layout.right()))
                .isFalse();
    }
}
