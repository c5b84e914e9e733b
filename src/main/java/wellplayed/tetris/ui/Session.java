package wellplayed.tetris.ui;

import java.time.Instant;
import java.util.Optional;
import javax.swing.Timer;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.tetris.ui.screen.ResultSheet;
import wellplayed.theme.Sheet;
import wellplayed.theme.Stage;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The course of play in a window: starting, pausing, ending, saving and loading. */
final class Session {
    /** Lets the last move be seen, and a hurried key go by, before the result covers the well. */
    private static final int RESULT_DELAY_MILLIS = 700;

    private final Desk desk;
    private final Stage stage;
    private final TetrisDisplay display;
    private final SessionKeeper keeper;

    Session(Desk desk, TetrisDisplay display) {
        this.desk = desk;
        this.stage = desk.stage();
        this.display = display;
        this.keeper = new SessionKeeper(desk, Attempt.unranked(display.getGame()));
        display.setPaused(true);
        display.setKeyMap(KeyMap.DEFAULT);
        display.setCommands(this::obey);
    }

    /** Begins with the game that was asked for, or else with the one that the last window left, or else a new one. */
    void open(Optional<Attempt> wished) {
        keeper.recover(left -> {
            Optional<Attempt> begun = left.filter(Attempt::hasBegun);
            if (wished.isPresent()) {
                begun.ifPresent(game -> keeper.retire(game, standing -> {}));
                take(wished.get(), "pause.loaded");
            } else {
                begun.ifPresentOrElse(game -> take(game, "pause.recovered"), this::newGame);
            }
        });
    }

    void newGame() {
        int level = desk.settings().get(Preferences.HARDNESS).level();
        play(Attempt.ranked(Setup.classic(Setup.randomSeed()).withLevel(level)));
    }

    private void play(Attempt attempt) {
        keeper.replace(attempt);
        attempt.game().addListener(event -> {
            if (event == GameEvent.Signal.ENDED) {
                finish();
            }
        });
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

    private void obey(Control command) {
        if (command == Control.NEW_GAME) {
            newGame();
        } else if (command == Control.PAUSE && display.isPaused()) {
            resume();
        } else if (command == Control.PAUSE) {
            pause();
        }
    }

    /** Pauses, if a game is running. */
    void pause() {
        pause("pause.title");
    }

    private void pause(String titleKey) {
        TetrisGame game = display.getGame();
        if (display.isPaused() || game.isOver()) {
            return;
        }
        display.setPaused(true);
        keeper.autosave();
        Tally tally = game.getTally();
        open(new Sheet(Text.get(titleKey))
                .with(Widgets.label(Text.get("pause.text", tally.score(), tally.lines()), "muted"))
                .primary(Text.get("pause.resume"), this::resume)
                .button(Text.get("menu.new"), this::newGame)
                .onEscape(this::resume));
    }

    private void resume() {
        stage.show(display);
        display.setPaused(false);
    }

    private void finish() {
        Attempt ended = keeper.attempt();
        keeper.retire(standing -> {
            Timer delay = new Timer(RESULT_DELAY_MILLIS, event -> {
                if (keeper.attempt().equals(ended)) {
                    open(ResultSheet.of(desk, ended.game(), standing, this::newGame));
                }
            });
            delay.setRepeats(false);
            delay.start();
        });
    }

    /** Opens a sheet on whose buttons the keys for pause and new game still work. */
    private void open(Sheet sheet) {
        stage.open(sheet.onButtonKey(event -> KeyMap.DEFAULT
                .controlOf(event)
                .filter(control -> !control.isMove())
                .ifPresent(command -> {
                    event.consume();
                    obey(command);
                })));
    }

    void save() {
        pause();
        Snapshot snapshot = keeper.attempt().snapshot();
        desk.files()
                .save(
                        Text.get("file.gameName", Text.day(Instant.now())),
                        SaveFile.EXTENSION,
                        file -> desk.ask(
                                games -> {
                                    games.save(file, snapshot);
                                    return file;
                                },
                                saved -> stage.notice(Text.get("file.saved", saved)),
                                reason -> stage.open(Sheet.message(
                                        Text.get("file.cannotSave.title"),
                                        Text.get("file.cannotSave", file, reason)))));
    }

    void load() {
        pause();
        desk.files()
                .open(
                        SaveFile.EXTENSION,
                        file -> desk.ask(
                                games -> games.load(file),
                                attempt -> take(attempt, "pause.loaded"),
                                reason -> stage.open(Sheet.message(
                                        Text.get("file.cannotOpen.title"),
                                        Text.get("file.cannotOpen", file, reason)))));
    }

    void close() {
        display.setPaused(true);
        keeper.close();
    }
}
