package wellplayed.tetris.ui.versus;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.play.Celebration;
import wellplayed.tetris.ui.play.PlayScreen;
import wellplayed.tetris.ui.play.ResultSheet;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

/** Steps the opponent's {@link Seat} together with the player, whenever the current game is a versus round. */
public final class VersusRound implements PlayScreen.Extension {
    private final Stage stage;
    private final Tasks tasks;
    private final Session session;
    private final Settings settings;
    private final RivalView view;
    private Optional<Seat> rival = Optional.empty();

    public VersusRound(Stage stage, Tasks tasks, Session session, Settings settings, PlayerBoard board) {
        this.stage = stage;
        this.tasks = tasks;
        this.session = session;
        this.settings = settings;
        view = new RivalView(board.painter());
        session.addListener(this::follow);
        board.afterStep().accept(() -> rival.ifPresent(this::step));
    }

    @Override
    public void addTo(JPanel screen) {
        screen.add(view, BorderLayout.EAST);
    }

    private void follow(GameEvent event) {
        if (event == GameEvent.Signal.STARTED || event == GameEvent.Signal.ENDED) {
            end();
            session.attempt().match().ifPresentOrElse(match -> begin(session.game(), match), view::hideMatch);
        } else if (event instanceof Session.State) {
            view.repaint();
        }
    }

    private void begin(TetrisGame game, Match match) {
        view.showMatch(match.afterRound(game));
        if (!game.isOver()) {
            Duel.between(game, match.rivalGame());
            rival = Optional.of(new BotSeat(match, tasks, settings.get(Preferences.OUTSIDE_BOT), reason -> {
                stage.notice(Text.get("versus.forfeit", reason));
                if (session.game() == game) {
                    game.makeMove(Rivalry.RIVAL_OUT);
                }
            }));
        }
    }

    private void step(Seat seat) {
        seat.step();
        new Duel(session.game(), seat.game()).settle();
        view.showGame(seat.game());
    }

    /** Closes the opponent's seat, if there is one. */
    public void end() {
        rival.ifPresent(Seat::close);
        rival = Optional.empty();
    }

    /** Returns the sheet with the result of the round, or of the match if this round decided it. */
    @Override
    public Optional<Sheet> result(ResultSheet parts) {
        return session.attempt().match().map(before -> {
            Match after = before.afterRound(session.game());
            String title = after.won() > before.won()
                    ? "versus.won"
                    : after.lost() > before.lost() ? "versus.lost" : "versus.drawn";
            boolean decided = after.outcome() != 0;
            List<Stat> stats = new ArrayList<>(Stat.ofResult(session.game()));
            String rounds = Text.get("versus.rounds", after.won(), after.lost());
            stats.add(0, new Stat(Text.get("versus.firstTo", Match.TO_WIN), rounds));
            return parts.withHomeButton(new Sheet(Text.get(decided ? title + "Match" : title))
                    .with(
                            decided && after.won() > before.won()
                                    ? new Celebration(ResultSheet.stats(stats))
                                    : ResultSheet.stats(stats))
                    .primary(Text.get(decided ? "result.again" : "versus.next"), session::restart)
                    .button(parts.reviewButton())
                    .button(parts.replayButton()));
        });
    }
}
