package wellplayed.tetris.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/**
 * One page of a {@link Fumen}.
 *
 * @param well the rows before the page's brick locks, in the form of {@link Well#toRows()}
 */
public record FumenPage(List<String> well, Optional<FumenPage.Brick> brick, String comment) {
    public FumenPage {
        well = List.copyOf(well);
    }

    /** Returns a standard well that holds the page's rows. */
    public Well toWell() {
        Well filled = new Well(Setup.ROWS, Setup.COLS);
        filled.fill(well);
        return filled;
    }

    /** Returns the bricks left to play, if the comment is a quiz and it has any. */
    public Optional<Quiz> quiz() {
        return FumenQuiz.parse(comment)
                .or(() -> FumenQuiz.parse(comment.toUpperCase(Locale.ROOT)))
                .flatMap(FumenQuiz::toQuiz);
    }

    /** A brick at its position in the well. The cells are sorted by y and then by x. */
    public record Brick(Shape shape, List<Cell> cells) {
        public Brick {
            cells = cells.stream().sorted().toList();
        }
    }

    /**
     * The hold and the queue that a quiz gives the player.
     *
     * @param queue never empty; the first is the falling brick
     */
    public record Quiz(Optional<Shape> hold, List<Shape> queue) {
        public Quiz {
            queue = List.copyOf(queue);
        }
    }
}
