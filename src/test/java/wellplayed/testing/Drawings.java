package wellplayed.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.training.Target;

/** Fumens and placements for tests, from boards drawn as text. */
public final class Drawings {
    private Drawings() {}

    /** Returns a page for each board, as they come back from a fumen. */
    public static List<FumenPage> pages(String... boards) {
        return Fumen.decode(fumen(boards));
    }

    public static String fumen(String... boards) {
        return Fumen.encode(Stream.of(boards)
                .map(board -> new FumenPage(Notation.parseWell(board), Optional.empty(), ""))
                .toList());
    }

    /** Returns the placement of the only four coloured cells of a board. */
    public static Placement placement(String board) {
        return Target.ofFumen(pages(board))
                .variants()
                .get(0)
                .parts()
                .get(0)
                .joined()
                .orElseThrow();
    }

    /** Locks a brick on a placement's cells by the game's own moves, and returns what it cleared. */
    public static GameEvent.Locked place(TetrisGame game, Placement wanted) {
        List<GameEvent.Locked> locks = new ArrayList<>();
        Consumer<GameEvent> listener = event -> {
            if (event instanceof GameEvent.Locked lock) {
                locks.add(lock);
            }
        };
        game.addListener(listener);
        BotController.place(
                game, wanted.nearestOf(Situation.of(game).placements()).orElseThrow());
        game.removeListener(listener);
        return locks.get(0);
    }

    public static Placement placementOf(GameEvent.Locked lock) {
        return Placement.of(lock.brick(), lock.clear().spin());
    }
}
