package wellplayed.tetris.ui;

import java.awt.BorderLayout;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Drill;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.rules.Ability;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.tetris.ui.screen.ResultSheet;
import wellplayed.theme.Later;
import wellplayed.theme.Sheet;
import wellplayed.theme.Stage;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The course of play in a window: starting, pausing and ending. */
final class Session {
    /** Lets the last move be seen, and a hurried key go by, before the result covers the well. */
    private static final int RESULT_DELAY_MILLIS = 700;

    /** After so many bricks of a modern game, a player is no newcomer to its keys. */
    private static final int BRICKS_TO_LEARN = 10;

    private final Desk desk;
    private final Stage stage;
    private final TetrisDisplay display;
    private final SessionKeeper keeper;
    private final Runnable home;
    private final Consumer<TetrisGame> watch;
    private final JPanel bars = Widgets.clear(new BorderLayout());
    private final JPanel screen;
    private Optional<Sheet> ownSheet = Optional.empty();

    Session(Desk desk, TetrisDisplay display, Runnable home, Consumer<TetrisGame> watch) {
        this.watch = watch;
        this.screen = new JPanel(new BorderLayout()) {
            @Override
            public boolean requestFocusInWindow() {
                return display.requestFocusInWindow();
            }
        };
        screen.add(display);
        screen.add(bars, BorderLayout.SOUTH);
        this.desk = desk;
        this.stage = desk.stage();
        this.display = display;
        this.home = home;
        this.keeper = new SessionKeeper(desk, Attempt.unranked(display.getGame()));
        display.setPaused(true);
        display.observe(this::follow);
        RaceAgainstBest.attach(desk, display);
    }

    /** Begins with the game that was asked for, or else offers the one that the last window left. */
    void open(Optional<Attempt> wished) {
        keeper.recover(left -> {
            Optional<Attempt> begun = left.filter(Attempt::hasBegun);
            if (wished.filter(game -> !game.game().isOver()).isPresent()
                    || display.getGame().getLog().size() > 0) {
                begun.ifPresent(game -> keeper.retire(game, standing -> {}));
            } else {
                begun.ifPresent(game -> take(game, "pause.recovered"));
            }
            wished.ifPresent(this::load);
        });
    }

    /** Puts tools under the well. */
    void addBar(JComponent bar) {
        bars.add(bar);
    }

    boolean isOnStage() {
        return stage.screen() == screen;
    }

    /** Tells whether the game, or one of its own sheets, is in front. */
    boolean isInFront() {
        return isOnStage() && (stage.sheet().isEmpty() || stage.sheet().equals(ownSheet));
    }

    /** Goes on with a game from a file, or, if it is over, shows it. */
    void load(Attempt attempt) {
        if (attempt.game().isOver()) {
            watch.accept(attempt.game());
        } else {
            take(attempt, "pause.loaded");
        }
    }

    /** Goes on with another course of the same game. */
    void swap(TetrisGame game) {
        keeper.swap(game);
        display.setGame(game);
        resume();
    }

    Attempt attempt() {
        return keeper.attempt();
    }

    /** Tells whether a game is waiting to go on. */
    boolean hasGameInHand() {
        return attempt().hasBegun() && !attempt().game().isOver();
    }

    void start(Mode mode) {
        play(Attempt.ranked(Preferences.newSetup(desk.settings(), mode)));
    }

    /** Starts the same mode with other bricks. */
    void newGame() {
        Setup last = display.getGame().getSetup();
        if (last.mode() == Mode.PRACTICE) {
            play(Attempt.unranked(Drill.fresh(last.rules()).start()));
        } else {
            play(Attempt.ranked(Setup.of(last.mode(), Setup.randomSeed()).withLevel(last.level())));
        }
    }

    /** Starts the same mode again. The daily sprint, and a game on a seed that the player chose, keep their bricks. */
    void restart() {
        Setup setup = display.getGame().getSetup();
        if (!attempt().eligible()) {
            play(Attempt.unranked(new TetrisGame(setup)));
        } else if (setup.equals(DailySprint.today())) {
            play(Attempt.ranked(setup));
        } else {
            newGame();
        }
    }

    void play(Attempt attempt) {
        keeper.replace(attempt);
        display.setGame(attempt.game());
        resume();
    }

    /** Takes a game that may have been played before. Such a one waits, under this title, until the player is ready. */
    private void take(Attempt attempt, String titleKey) {
        play(attempt);
        if (attempt.game().isOver()) {
            finish();
        } else if (attempt.game().getLog().size() > 0) {
            pause(titleKey);
        }
    }

    /** Obeys a key that concerns the game. */
    void obey(Control command) {
        if (command == Control.NEW_GAME) {
            newGame();
        } else if (command == Control.RESTART) {
            restart();
        } else if (command == Control.PAUSE && display.isPaused()) {
            resume();
        } else if (command == Control.PAUSE) {
            pause("pause.title");
        }
    }

    /** Pauses, if a game is running in which something could happen by itself. */
    void pause() {
        if (display.getGame().hasGravity()) {
            pause("pause.title");
        }
    }

    private void pause(String titleKey) {
        TetrisGame game = display.getGame();
        if (display.isPaused() || game.isOver()) {
            return;
        }
        display.setPaused(true);
        keeper.autosave();
        Figure lead = Figure.of(game).get(0);
        show(new Sheet(Text.get(titleKey))
                .with(Widgets.label(
                        Text.get("pause.text", Text.of("mode", game.getSetup().mode()), lead.name(), lead.value()),
                        "muted"))
                .primary(Text.get("pause.resume"), this::resume)
                .button(Text.get("menu.new"), this::newGame)
                .button(Text.get("menu.home"), home)
                .onEscape(this::resume));
    }

    void resume() {
        stage.show(screen);
        display.setPaused(false);
        if (Mode.ranked().contains(display.getGame().getSetup().mode())
                && display.getGame().getSetup().mode() != Mode.CLASSIC) {
            display.countDown();
        }
    }

    /** Shows the game again after another screen: paused if it can go on, and else not at all. */
    void comeBack() {
        if (hasGameInHand() || display.getGame().getSetup().mode() == Mode.PRACTICE) {
            resume();
            pause();
        } else {
            home.run();
        }
    }

    private void follow(GameEvent event) {
        TetrisGame game = display.getGame();
        if (event == GameEvent.Signal.ENDED) {
            finish();
        } else if (game.getTally().bricks() == BRICKS_TO_LEARN
                && game.getSetup().rules().has(Ability.HOLD)) {
            desk.settings().set(Preferences.CONTROLS_SEEN, true);
        }
    }

    private void finish() {
        Attempt ended = attempt();
        keeper.retire(standing -> Later.run(RESULT_DELAY_MILLIS, () -> {
            if (attempt().equals(ended) && isOnStage()) {
                show(ResultSheet.of(
                        desk, ended.game(), standing, this::restart, () -> watch.accept(ended.game()), home));
            }
        }));
    }

    private void show(Sheet sheet) {
        ownSheet = Optional.of(sheet);
        stage.open(sheet);
    }

    void close() {
        display.setPaused(true);
        keeper.close();
    }
}
