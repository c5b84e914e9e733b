package wellplayed.tetris.ui.play;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.settings.Settings;
import wellplayed.tetris.format.SaveLimit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.session.Session.State;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.text.Text;
import wellplayed.widget.Later;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** Shows the session's game in the {@code TetrisDisplay}. It opens itself whenever that game starts running. */
public final class PlayScreen implements Screen {
    /** The delay before the result appears, so that the last move is seen. */
    private static final int RESULT_DELAY_MILLIS = 700;

    private final Navigator navigator;
    private final Session session;
    private final Settings settings;
    private final PlayerBoard board;
    private final ResultSheet results;
    private final JPanel view;
    private final HurryGuard guard;
    private final List<Extension> extensions = new ArrayList<>();
    private final JPanel standingArea = Widgets.clear(new BorderLayout());
    private Optional<Standing> standing = Optional.empty();
    private boolean resultDue;
    private boolean everPaused;

    /** Leads back to the replay that the practice game began from, if it began from one. */
    private Optional<Runnable> wayBack = Optional.empty();

    public PlayScreen(Navigator navigator, Session session, Settings settings, PlayerBoard board, ResultSheet results) {
        this.navigator = navigator;
        this.session = session;
        this.settings = settings;
        this.board = board;
        this.results = results;
        view = Widgets.focusing(board.view(), board.view());
        guard = new HurryGuard(navigator.stage(), board.view());
        session.addListener(this::follow);
        board.painter().hideOnlyIf(() -> session.attempt().isRanked());
        board.painter().showTipsOn(board.view());
        Stage.keepClear(view, () -> board.painter().areaLeftOfTheWell(board.view(), session.game()));
    }

    public void add(Extension extension) {
        extensions.add(extension);
        extension.addTo(view);
    }

    /** Practises a position of the replay that is in front. The pause sheet then leads back to that replay. */
    public void takeOver(PracticePosition position) {
        wayBack = Optional.of(navigator.bookmark());
        session.practise(position);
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
        if (resultDue) {
            navigator.openOwn(resultSheet());
        }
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
        if (event == GameEvent.Signal.STARTED) {
            resultDue = false;
            everPaused = false;
            standing = Optional.empty();
            standingArea.removeAll();
        } else if (event instanceof State state) {
            follow(state);
        } else if (event instanceof Session.Recorded recorded) {
            Setup setup = session.game().getSetup();
            recorded.rank()
                    .ifPresentOrElse(
                            rank -> session.positionTasks()
                                    .inDatabase(() -> Standing.of(rank, setup, results.archive()), this::setStanding),
                            () -> setStanding(new Standing(Optional.empty(), Optional.empty())));
        }
    }

    /** Reacts to a new state. A recovered game opens this screen only if the player is still on the home screen. */
    private void follow(State state) {
        if (navigator.isAtHome() || !session.game().getSetup().mode().isPractice()) {
            wayBack = Optional.empty();
        }
        if (state == State.RUNNING
                || state == State.LOADED
                || state == State.AT_LIMIT
                || (state == State.RECOVERED && navigator.isAtHome())) {
            navigator.openOverHome(this);
        } else if (navigator.front() == this) {
            onShow();
        }
        everPaused |= state.isPaused();
        if (state == State.RUNNING) {
            countDown();
        } else if (state == State.OVER) {
            Attempt ended = session.attempt();
            Later.run(RESULT_DELAY_MILLIS, () -> showResult(ended));
        }
    }

    /** Only the first countdown shows the board, since those after a pause would be free time to think. */
    private void countDown() {
        Setup setup = session.game().getSetup();
        if (setup.rules().has(RuleSet.Property.MODERN) && !setup.mode().isPractice()) {
            if (everPaused) {
                board.painter().hideUntilGo();
            }
            board.controller().countDown(count -> board.painter().show(count, session.game()));
        }
    }

    private void showResult(Attempt ended) {
        if (!session.attempt().equals(ended)) {
            return;
        }
        resultDue = true;
        if (navigator.front() == this) {
            Sheet sheet = resultSheet();
            guard.protect(sheet, KeyMap.of(settings), navigator::handle);
            navigator.openOwn(sheet);
        }
        showStanding();
    }

    private Sheet resultSheet() {
        LongSupplier gameId =
                () -> standing.flatMap(Standing::rank).map(Rank::id).orElse(0L);
        Sheet sheet = extensions.stream()
                .flatMap(extension -> extension.result(results).stream())
                .findFirst()
                .orElseGet(() -> results.ofSoloGame(standingArea, gameId));
        extensions.forEach(extension -> extension.remark().ifPresent(sheet::with));
        HurryGuard.ignoreSpace(sheet);
        return sheet;
    }

    /** The result does not wait for the database, so the standing may arrive before or after it. */
    private void setStanding(Standing found) {
        standing = Optional.of(found);
        showStanding();
    }

    private void showStanding() {
        standing.filter(found -> resultDue && session.attempt().match().isEmpty())
                .ifPresent(found -> {
                    Widgets.replaceContent(standingArea, results.describe(found));
                    navigator.stage().revalidate();
                    if (found.isNewBest()) {
                        board.painter().show(Cue.NEW_BEST, session.game());
                    }
                });
    }

    /** Only a ranked game is hidden in a pause. Beside any other, the sheet stands aside so that it can be studied. */
    private Sheet pauseSheet() {
        TetrisGame game = session.game();
        Sheet sheet = results.withRules(new Sheet(Text.of("pause", session.state())));
        if (session.state() == State.AT_LIMIT) {
            String limit = SaveLimit.reachedBy(game).orElseThrow().describe();
            sheet.with(new Paragraph(Text.get("pause.at_limit.text", limit), "muted"));
        } else if (session.state() == State.PAUSED && !session.attempt().isRanked()) {
            sheet.asAside();
        } else {
            sheet.with(Widgets.label(summary(), "muted"));
        }
        sheet.primary(Text.get("pause.resume"), session::goOn);
        wayBack.ifPresent(back -> sheet.button(Text.get("pause.toReplay"), back));
        return sheet.button(Text.get("menu.new"), session::newGame)
                .button(Text.get("menu.home"), navigator::home)
                .onEscape(session::goOn);
    }

    /** Names the game, with the score of its match or else its main figure. */
    private String summary() {
        String mode = ResultSheet.titleOf(session.game().getSetup());
        Stat first = Stat.of(session.game()).get(0);
        return session.attempt()
                .match()
                .map(match -> Text.get("versus.against", match.won(), match.lost(), RivalView.nameOf(match)))
                .map(score -> Text.get("pause.match", mode, score))
                .orElse(Text.get("pause.text", mode, first.name(), first.value()));
    }

    /** Another feature's addition to this screen, such as the opponent's well or the practice tools. */
    public interface Extension {
        /** Adds components at the edges of the screen, which has a {@link BorderLayout}. */
        default void addTo(JPanel screen) {}

        /** Gets a key before the screen does. Returns true if it handled the key. */
        default boolean handle(Control control) {
            return false;
        }

        /** Returns a line to add to the result of the finished game, whichever sheet shows that. */
        default Optional<JComponent> remark() {
            return Optional.empty();
        }

        /** Returns this feature's own result sheet for the finished game, if it has one. */
        default Optional<Sheet> result(ResultSheet parts) {
            return Optional.empty();
        }
    }
}
