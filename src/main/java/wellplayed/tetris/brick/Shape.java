package wellplayed.tetris.brick;

import java.util.List;
import java.util.Optional;

/** The seven shapes, by the letters that players use for them. */
public enum Shape {
    I,
    O,
    T,
    L,
    J,
    S,
    Z;

    /** All shapes, in the order of their colours' numbers. */
    public static final List<Shape> ALL = List.of(values());

    /** Returns the shape that a letter of either case stands for. */
    public static Optional<Shape> ofLetter(int letter) {
        return ALL.stream()
                .filter(shape -> shape.letter() == Character.toUpperCase(letter))
                .findFirst();
    }

    /** Makes a brick of this shape that starts at the given position. */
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

    /** Returns the shape that a mirror shows. */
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

    /** Returns the number, 0 to 6, that marks this shape's cells in the well. */
    public int color() {
        return ordinal();
    }

    /** Returns the name that the player sees, such as "Long". */
    public String title() {
        return newBrick(0, 0).getName();
    }
}
