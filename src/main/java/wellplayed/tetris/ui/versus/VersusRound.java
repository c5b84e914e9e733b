package wellplayed.tetris.ui.versus;

import java.awt.BorderLayout;
import java.awt.Window;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.tbp.OutsideBot;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.play.Celebration;
import wellplayed.tetris.ui.play.PlayScreen;
import wellplayed.tetris.ui.play.ResultSheet;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

/**
 * Steps the opponent's {@link Seat} together with the player, whenever the current game is a versus round. While an
 * external bot is not ready, or after it has failed, the round is paused. A failure never decides a round.
 */
public final class VersusRound implements PlayScreen.Extension {
    /** How far into the countdown an external bot may take to get ready, before the round pauses for it. */
    private static final int START_MILLIS = 800;

    private final Stage stage;
    private final Tasks tasks;
    private final Session session;
    private final Settings settings;
    private final RivalView view;
    private final Timer startTime = new Timer(START_MILLIS, event -> waitForOutsideBot());
    private Optional<Seat> rival = Optional.empty();
    private Optional<OutsideBot> outside = Optional.empty();
    private Optional<Sheet> waiting = Optional.empty();

    public VersusRound(Stage stage, Tasks tasks, Session session, Settings settings, PlayerBoard board) {
        this.stage = stage;
        this.tasks = tasks;
        this.session = session;
        this.settings = settings;
        view = new RivalView(board.painter());
        startTime.setRepeats(false);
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
        if (event == Session.State.RUNNING && rival.isEmpty() && !session.game().isOver()) {
            rival = session.attempt().match().map(this::seat);
        }
        if (event == Session.State.RUNNING && outside.isPresent()) {
            startTime.restart();
        }
    }

    private void begin(TetrisGame game, Match match) {
        view.showMatch(match.afterRound(game));
        if (!game.isOver()) {
            Duel.between(game, match.rivalGame());
        }
    }

    private Seat seat(Match match) {
        return new BotSeat(
                match, tasks, match.rival().equals(Match.OUTSIDE) ? Optional.of(startOutsideBot()) : Optional.empty());
    }

    /** A bot that starts quickly is ready within the countdown. For a slower one, the round pauses before it ends. */
    private OutsideBot startOutsideBot() {
        OutsideBot bot = new OutsideBot(tasks, this::pauseForFailure);
        bot.start(settings.get(Preferences.OUTSIDE_BOT), this::stopWaiting);
        outside = Optional.of(bot);
        return bot;
    }

    private void waitForOutsideBot() {
        if (session.state() == Session.State.RUNNING
                && outside.filter(OutsideBot::isStarting).isPresent()) {
            session.pause();
            waiting = Optional.of(OutsideSheets.starting());
            waiting.ifPresent(stage::open);
        }
    }

    /** The round goes on by itself only if the player is still looking at the sheet. */
    private void stopWaiting() {
        boolean watched = waiting.isPresent()
                && stage.sheet().equals(waiting)
                && !(stage.getTopLevelAncestor() instanceof Window window && !window.isFocused());
        waiting.ifPresent(Sheet::close);
        if (watched) {
            session.goOn();
        }
    }

    /** Empties the seat, so that resuming the round starts the bot again. */
    private void pauseForFailure(IOException failure) {
        end();
        session.pause();
        if (SwingUtilities.isDescendingFrom(view, stage)) {
            waiting.ifPresent(Sheet::close);
            RuleSet rules = session.game().getSetup().rules();
            stage.open(OutsideSheets.failed(failure, rules, settings.get(Preferences.OUTSIDE_BOT), command -> {
                settings.set(Preferences.OUTSIDE_BOT, command);
                session.goOn();
            }));
        } else {
            stage.notice(Text.get(
                    "versus.failed.elsewhere",
                    OutsideBot.describe(failure).lines().findFirst().orElseThrow()));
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
        outside = Optional.empty();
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
            return parts.withHomeButton(parts.withRules(new Sheet(Text.get(decided ? title + "Match" : title)))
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
