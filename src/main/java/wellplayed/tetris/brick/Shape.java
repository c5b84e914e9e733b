package wellplayed.tetris.brick;

import java.util.List;
import java.util.Optional;

/** The seven shapes, named by the letters that players use. Each has its own subclass of {@link TetrisBrick}. */
public enum Shape {
    I,
    O,
    T,
    L,
    J,
    S,
    Z;

    /** All shapes. The index of each is its {@link #color()}. */
    public static final List<Shape> ALL = List.of(values());

    /** Returns the shape for an upper-case or lower-case letter, or nothing if no shape has that letter. */
    public static Optional<Shape> ofLetter(int letter) {
        return ALL.stream()
                .filter(shape -> shape.letter() == Character.toUpperCase(letter))
                .findFirst();
    }

    /** Creates a brick of this shape that starts at the given position. */
    public TetrisBrick newBrick(int x, int y) {
        return switch (this) {
            case I -> new LineBrick(x, y);
            case O -> new SquareBrick(x, y);
            case T -> new StackBrick(x, y);
            case L -> new ElBrick(x, y);
            case J -> new JayBrick(x, y);
            case S -> new EssBrick(x, y);
            case Z -> new ZeeBrick(x, y);
        };
    }

    /** Returns this shape's mirror image: L and J swap, and so do S and Z. */
    public Shape mirrored() {
        return switch (this) {
            case L -> J;
            case J -> L;
            case S -> Z;
            case Z -> S;
            default -> this;
        };
    }

    public char letter() {
        return name().charAt(0);
    }

    /** Returns the colour number, 0 to 6, that the well stores for this shape's cells. */
    public int color() {
        return ordinal();
    }

    /** Returns the name that the player sees, such as "Long". */
    public String title() {
        return newBrick(0, 0).getName();
    }
}
