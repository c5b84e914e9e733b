package wellplayed.tetris.tetrio;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;

/** Plays a game's log again, and describes each lock as "frame | shape | cells | spin | lines | attack | holes". */
final class Placements {
    private final TetrisGame game;
    private final List<String> locks = new ArrayList<>();
    private int risen;

    private Placements(TetrisGame played) {
        game = new TetrisGame(played.getSetup());
        game.addListener(this::follow);
        played.getLog().forEachRun((code, count) -> {
            for (int i = 0; i < count; i++) {
                risen = 0;
                game.makeMove(code);
            }
        });
    }

    static List<String> of(TetrisGame played) {
        return new Placements(played).locks;
    }

    private void follow(GameEvent event) {
        if (event instanceof GameEvent.Raised raised) {
            risen = raised.rows();
        } else if (event instanceof GameEvent.Locked lock) {
            StringBuilder holes = new StringBuilder(risen == 0 ? "-" : "");
            for (int y = risen - 1; y >= 0; y--) {
                holes.append(Long.numberOfTrailingZeros(~game.getWell().mask(y)));
            }
            locks.add(String.join(
                    " | ",
                    "" + game.getTally().steps(),
                    lock.brick().getShape().name(),
                    lock.brick().getCells().stream()
                            .map(cell -> cell.x() + "," + cell.y())
                            .collect(Collectors.joining(" ")),
                    lock.clear().spin().name().toLowerCase(Locale.ROOT),
                    "" + lock.rows().size(),
                    "" + lock.attack(),
                    holes));
        }
    }
}
