package wellplayed.tetris.ui;

import java.awt.BorderLayout;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Drill;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.Standing;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.tetris.ui.screen.ResultSheet;
import wellplayed.tetris.ui.screen.VersusSheets;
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
    private final Exits exits;
    private final VersusRoom versus;
    private final JPanel bars = Widgets.clear(new BorderLayout());
    private final JPanel screen;
    private Optional<Sheet> ownSheet = Optional.empty();
    private Optional<Supplier<Sheet>> result = Optional.empty();

    Session(Desk desk, TetrisDisplay display, Exits exits) {
        this.exits = exits;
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

        this.keeper = new SessionKeeper(desk, Attempt.unranked(display.getGame()));
        display.setPaused(true);
        display.observe(this::follow);
        RaceAgainstBest.attach(desk, display);
        versus = new VersusRoom(desk, display, keeper::attempt);
        screen.add(versus.view(), BorderLayout.EAST);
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
            exits.watch().accept(attempt);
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
        return (attempt().hasBegun() && !attempt().game().isOver())
                || attempt().nextRound().isPresent();
    }

    /** Goes on with the game in hand, or with the next round of its match. */
    void goOn() {
        attempt().nextRound().ifPresentOrElse(this::play, this::resume);
    }

    void startMatch(String rival) {
        play(Attempt.ranked(Setup.of(Mode.VERSUS, Setup.randomSeed())).against(rival));
    }

    void start(Mode mode) {
        play(Attempt.ranked(Preferences.newSetup(desk.settings(), mode)));
    }

    /** Starts the same mode with other bricks. */
    void newGame() {
        Setup last = display.getGame().getSetup();
        if (attempt().match().isPresent()) {
            startMatch(attempt().match().get().rival());
        } else if (last.mode().isPractice()) {
            play(Attempt.unranked(Drill.fresh(last.rules()).start()));
        } else {
            play(Attempt.ranked(Setup.of(last.mode(), Setup.randomSeed()).withLevel(last.level())));
        }
    }

    /** Starts the same mode again. The daily sprint, and a game on a seed that the player chose, keep their bricks. */
    void restart() {
        Setup setup = display.getGame().getSetup();
        if (attempt().match().isPresent()) {
            attempt().nextRound().ifPresentOrElse(this::play, this::newGame);
        } else if (!attempt().eligible()) {
            play(Attempt.unranked(new TetrisGame(setup)));
        } else if (setup.equals(DailySprint.today())) {
            play(Attempt.ranked(setup));
        } else {
            newGame();
        }
    }

    void play(Attempt wished) {
        boolean lacksRival =
                wished.game().getSetup().mode().hasRival() && wished.match().isEmpty() && !wished.hasBegun();
        Attempt attempt = lacksRival
                ? wished.against(desk.settings().get(Preferences.STRENGTH).id())
                : wished;
        keeper.replace(attempt);
        display.setGame(attempt.game());
        resume();
    }

    /** Takes a game that may have been played before. Such a one waits, under this title, until the player is ready. */
    private void take(Attempt attempt, String titleKey) {
        play(attempt);
        if (attempt.game().isOver()) {
            finish();
        } else if (attempt.game().getLog().size() > 0 || attempt.hasBegun()) {
            pause(titleKey);
        }
    }

    /** Obeys a key that concerns the game. */
    void obey(Control command) {
        if (command == Control.NEW_GAME) {
            newGame();
        } else if (command == Control.RESTART) {
            restart();
        } else if (command == Control.REVIEW && attempt().game().isOver()) {
            exits.review().accept(attempt());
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
                .button(Text.get("menu.home"), exits.home())
                .onEscape(this::resume));
    }

    void resume() {
        stage.show(screen);
        display.setPaused(false);
        Mode mode = display.getGame().getSetup().mode();
        if (!mode.isPractice() && mode != Mode.CLASSIC) {
            display.countDown();
        }
    }

    /** Shows the game again after another screen: paused if it can go on, and else with its result if it has one. */
    void comeBack() {
        TetrisGame game = display.getGame();
        if (game.isOver() && result.isPresent()) {
            stage.show(screen);
            show(result.get().get());
        } else if (!game.isOver() && (hasGameInHand() || game.getSetup().mode().isPractice())) {
            resume();
            pause();
        } else {
            exits.home().run();
        }
    }

    private void follow(GameEvent event) {
        TetrisGame game = display.getGame();
        if (event == GameEvent.Signal.ENDED) {
            finish();
        } else if (game.getTally().bricks() == BRICKS_TO_LEARN
                && game.getSetup().rules().has(Property.HOLD)) {
            desk.settings().set(Preferences.CONTROLS_SEEN, true);
        }
    }

    private void finish() {
        Attempt ended = attempt();
        result = Optional.empty();
        keeper.retire(standing -> {
            result = attempt().equals(ended) ? Optional.of(() -> resultOf(ended, standing)) : result;
            Later.run(RESULT_DELAY_MILLIS, () -> {
                if (attempt().equals(ended) && isOnStage()) {
                    show(resultOf(ended, standing));
                }
            });
        });
    }

    private Sheet resultOf(Attempt ended, Optional<Standing> standing) {
        ResultSheet.Ways ways = new ResultSheet.Ways(
                this::restart,
                () -> exits.watch().accept(ended),
                () -> exits.review().accept(ended),
                KeyMap.of(desk.settings()).shortLabel(Control.REVIEW),
                exits.home());
        return ended.match()
                .map(match -> VersusSheets.result(ended.game(), match, ways))
                .orElseGet(() -> ResultSheet.of(desk, ended.game(), standing, ways));
    }

    private void show(Sheet sheet) {
        ownSheet = Optional.of(sheet);
        stage.open(sheet);
    }

    /** Saves the game after an error, and then stops it, since the error may be in a step. */
    void rescue() {
        keeper.autosave();
        pause("pause.title");
    }

    void close() {
        display.setPaused(true);
        versus.close();
        keeper.close();
    }

    /** The screens that a game leads to. */
    record Exits(Runnable home, Consumer<Attempt> watch, Consumer<Attempt> review) {}
}
