package wellplayed.tetris.brick;

/** A position in the well, or an offset. x counts columns from the left, and y counts rows up from the floor. */
public record Cell(int x, int y) implements Comparable<Cell> {
    /** Orders cells by y, and then by x. */
    @Override
    public int compareTo(Cell other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }
}
