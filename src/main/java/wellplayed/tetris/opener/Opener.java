package wellplayed.tetris.opener;

import java.util.List;

/**
 * One variant of an opener, built on one side of the well. Its mirror image and its other variants share its name.
 *
 * @param payoffs the clears that the finished shape leads to, in order
 * @param pieces the bricks that go into it, up to its first clear
 */
public record Opener(String name, List<Payoff> payoffs, List<Piece> pieces) {
    public Opener {
        payoffs = List.copyOf(payoffs);
        pieces = List.copyOf(pieces);
    }

    /** Returns the pieces that play this role. */
    public List<Piece> pieces(Piece.Role role) {
        return pieces.stream().filter(piece -> piece.role() == role).toList();
    }

    Opener mirrored() {
        return new Opener(name, payoffs, pieces.stream().map(Piece::mirrored).toList());
    }

    @Override
    public String toString() {
        return name;
    }
}
