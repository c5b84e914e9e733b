package wellplayed.tetris.ui;

import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import wellplayed.tetris.bot.Pilot;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.theme.Text;

/** Plays the rival's game in step with the player's, whenever the game in hand is a round of versus. */
final class VersusRoom {
    private final Desk desk;
    private final TetrisDisplay display;
    private final Supplier<Attempt> inHand;
    private final RivalView view = new RivalView();
    private Optional<Round> round = Optional.empty();

    VersusRoom(Desk desk, TetrisDisplay display, Supplier<Attempt> inHand) {
        this.desk = desk;
        this.display = display;
        this.inHand = inHand;
        view.setVisible(false);
        display.observe(this::follow);
        display.afterEachStep(() -> round.ifPresent(this::step));
    }

    JComponent view() {
        return view;
    }

    private void follow(GameEvent event) {
        if (event != GameEvent.Signal.STARTED && event != GameEvent.Signal.ENDED) {
            return;
        }
        close();
        Attempt attempt = inHand.get();
        view.setVisible(attempt.match().isPresent());
        attempt.match().ifPresent(match -> {
            view.show(match.counting(attempt.game()), desk.settings());
            if (!attempt.game().isOver()) {
                begin(attempt.game(), match);
            }
        });
    }

    private void begin(TetrisGame game, Match match) {
        RivalMind mind = new RivalMind(match, desk.settings(), reason -> {
            desk.stage().notice(Text.get("versus.forfeit", reason));
            if (display.getGame() == game) {
                game.makeMove(Rivalry.RIVAL_OUT);
            }
        });

        round = Optional.of(new Round(Duel.between(game, match.rivalGame()), mind.newPilot(), mind));
    }

    private void step(Round running) {
        running.pilot().stepWithoutWaiting(running.duel().second());
        running.duel().settle();
        view.repaint();
    }

    void close() {
        round.ifPresent(running -> running.mind().close());
        round = Optional.empty();
    }

    private record Round(Duel duel, Pilot pilot, RivalMind mind) {}
}
