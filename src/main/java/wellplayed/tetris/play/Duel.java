package wellplayed.tetris.play;

import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;

/** Two games of versus: each one's attacks go to the other, and the one that outlasts the other wins. */
public record Duel(TetrisGame first, TetrisGame second) {
    /** Joins two games. */
    public static Duel between(TetrisGame first, TetrisGame second) {
        passAttacks(first, second);
        passAttacks(second, first);
        return new Duel(first, second);
    }

    private static void passAttacks(TetrisGame from, TetrisGame to) {
        from.addListener(event -> {
            if (event instanceof GameEvent.Sent sent) {
                to.makeMove(Rivalry.attack(sent.rows()));
            }
        });
    }

    /** Ends the duel if a side is out. Call it when both have had their turn, so that both can be out at once. */
    public void settle() {
        if (first.isLost()) {
            second.makeMove(Rivalry.RIVAL_OUT);
        } else if (second.isLost()) {
            first.makeMove(Rivalry.RIVAL_OUT);
        }
    }

    public boolean isOver() {
        return first.isOver() && second.isOver();
    }

    /** Returns 1 if the first has won, -1 if the second has, and else 0. */
    public int lead() {
        return Boolean.compare(second.isLost() || first.getTally().hasWon(), first.isLost());
    }
}
