package wellplayed.tetris.ui.play;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.settings.Settings;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.session.Session.State;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.text.Text;
import wellplayed.widget.Later;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Shows the session's game in the {@code TetrisDisplay}. It opens itself whenever that game starts running. */
public final class PlayScreen implements Screen {
    /** The delay before the result appears, so that the last move is seen and a late key does not dismiss it. */
    private static final int RESULT_DELAY_MILLIS = 700;

    private final Navigator navigator;
    private final Session session;
    private final Settings settings;
    private final PlayerBoard board;
    private final ResultSheet results;
    private final JPanel view;
    private final List<Extension> extensions = new ArrayList<>();
    private Optional<Session.Recorded> result = Optional.empty();

    public PlayScreen(Navigator navigator, Session session, Settings settings, PlayerBoard board, ResultSheet results) {
        this.navigator = navigator;
        this.session = session;
        this.settings = settings;
        this.board = board;
        this.results = results;
        view = Widgets.focusing(board.view(), board.view());
        session.addListener(this::follow);
    }

    public void add(Extension extension) {
        extensions.add(extension);
        extension.addTo(view);
    }

    @Override
    public JComponent view() {
        return view;
    }

    /** Opens the pause sheet or the result sheet, if the game's state needs one. */
    @Override
    public void onShow() {
        if (session.state().isPaused() && !session.game().isOver()) {
            navigator.openOwn(pauseSheet());
        }
        result.ifPresent(recorded -> navigator.openOwn(extensions.stream()
                .flatMap(extension -> extension.result(results).stream())
                .findFirst()
                .orElseGet(() -> results.ofSoloGame(recorded.rank()))));
    }

    @Override
    public void onLeave() {
        session.interrupt();
    }

    @Override
    public boolean handle(Control control) {
        if (extensions.stream().anyMatch(extension -> extension.handle(control))) {
            return true;
        } else if (control == Control.RESTART) {
            session.restart();
        } else if (control == Control.REVIEW && session.game().isOver()) {
            results.review();
        } else if (control == Control.PAUSE && session.state().isPaused()) {
            session.goOn();
        } else if (control == Control.PAUSE) {
            session.pause();
        } else {
            return false;
        }
        return true;
    }

    private void follow(GameEvent event) {
        Setup setup = session.game().getSetup();
        boolean modern = setup.rules().has(RuleSet.Property.MODERN);
        if (event == GameEvent.Signal.STARTED) {
            result = Optional.empty();
        } else if (event instanceof State state) {
            follow(state, modern && !setup.mode().isPractice());
        } else if (event instanceof Session.Recorded recorded) {
            Attempt ended = session.attempt();
            Later.run(RESULT_DELAY_MILLIS, () -> {
                if (session.attempt().equals(ended)) {
                    result = Optional.of(recorded);
                    refresh();
                }
            });
        }
    }

    /** Reacts to a new state. A recovered game opens this screen only if the player is still on the home screen. */
    private void follow(State state, boolean hasCountdown) {
        if (state == State.RUNNING || state == State.LOADED || (state == State.RECOVERED && navigator.isAtHome())) {
            navigator.openOverHome(this);
        } else {
            refresh();
        }
        if (state == State.RUNNING && hasCountdown) {
            board.controller().countDown(count -> board.painter().show(count, session.game()));
        }
    }

    private void refresh() {
        if (navigator.front() == this) {
            onShow();
        }
    }

    private Sheet pauseSheet() {
        TetrisGame game = session.game();
        Stat mainStat = Stat.of(game).get(0);
        String text =
                Text.get("pause.text", Text.of("mode", game.getSetup().mode()), mainStat.name(), mainStat.value());
        return new Sheet(Text.of("pause", session.state()))
                .with(Widgets.label(text, "muted"))
                .primary(Text.get("pause.resume"), session::goOn)
                .button(Text.get("menu.new"), session::newGame)
                .button(Text.get("menu.home"), navigator::home)
                .onEscape(session::goOn);
    }

    /** Another feature's addition to this screen, such as the opponent's well or the practice tools. */
    public interface Extension {
        /** Adds components at the edges of the screen, which has a {@link BorderLayout}. */
        default void addTo(JPanel screen) {}

        /** Gets a key before the screen does. Returns true if it handled the key. */
        default boolean handle(Control control) {
            return false;
        }

        /** Returns this feature's own result sheet for the finished game, if it has one. */
        default Optional<Sheet> result(ResultSheet parts) {
            return Optional.empty();
        }
    }
}
