package wellplayed.tetris.ui;

import java.util.Optional;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Pace;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.theme.Text;

/** Shows, beside the well of a race, how it stands against the player's best. */
final class RaceAgainstBest {
    private final Desk desk;
    private final TetrisDisplay display;
    private Optional<Pace> pace = Optional.empty();
    private long remaining;

    private RaceAgainstBest(Desk desk, TetrisDisplay display) {
        this.desk = desk;
        this.display = display;
    }

    static void attach(Desk desk, TetrisDisplay display) {
        RaceAgainstBest race = new RaceAgainstBest(desk, display);
        display.observe(race::follow);
        display.scene()
                .setMoreFigures(() -> race.pace.map(known -> Figure.lead(known.lead())).stream()
                        .toList());
    }

    private void follow(GameEvent event) {
        TetrisGame game = display.getGame();
        if (event == GameEvent.Signal.STARTED) {
            pace = Optional.empty();
            if (game.getSetup().mode().isRace()) {
                lookUpBest(game);
            }
        } else if (game.getTally().remaining() < remaining) {
            pace.ifPresent(known -> known.split(game.getTally()));
        }
        remaining = game.getTally().remaining();
    }

    private void lookUpBest(TetrisGame game) {
        Mode mode = game.getSetup().mode();
        desk.ask(
                keeper -> {
                    Optional<GameRecord> best = keeper.archive().bestOf(mode);
                    return best.isEmpty()
                            ? Optional.<Pace>empty()
                            : Optional.of(
                                    new Pace(keeper.archive().saved(best.get().id())));
                },
                found -> pace = display.getGame() == game ? found : pace,
                reason -> desk.workshop().notice(Text.get("failure.noBest", reason)));
    }
}
