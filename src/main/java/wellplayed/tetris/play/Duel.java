package wellplayed.tetris.play;

import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;

/** Two versus games. Each one's attacks go to the other, and the one that survives longer wins. */
public record Duel(TetrisGame first, TetrisGame second) {
    /** Connects two games, so that each receives the other's attacks. The constructor alone does not. */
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

    /** Ends the duel if a side has lost. Call it after both games have moved, so that both can lose at once. */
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

    /** Returns 1 if the first game has won, -1 if the second has, and 0 for a draw or an unfinished duel. */
    public int lead() {
        return Boolean.compare(second.isLost() || first.getTally().hasWon(), first.isLost());
    }
}
