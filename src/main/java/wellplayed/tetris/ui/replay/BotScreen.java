package wellplayed.tetris.ui.replay;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import wellplayed.settings.Settings;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.tbp.OutsideBot;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.SeatRunner;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Shows the built-in bot or an outside one playing, in a mode and at a speed that the user chooses. Its games are not recorded. */
public final class BotScreen extends TitledScreen {
    /** The selectable speeds, as the number of steps between two key presses. */
    private static final List<Integer> PACES = List.of(20, 8, 3, 0);

    /** The node limit of the bot's search. It is low enough to keep up with the fastest speed. */
    private static final int NODES = 20_000;

    private final Settings settings;
    private final BoardView board;
    private final SeatRunner runner;
    private final JButton pause = Widgets.button("", this::togglePause);
    private final JTextField command = Widgets.named(new JTextField(), Text.get("bot.command"));
    private Optional<OutsideBot> outside = Optional.empty();
    private boolean hasFailed;
    private Mode mode = Mode.ENDLESS;
    private int pace = PACES.get(1);
    private BotController controller;

    public BotScreen(Navigator navigator, Settings settings, BoardView board) {
        super(navigator, Text.get("bot.watch"));
        this.settings = settings;
        this.board = board;

        runner = new SeatRunner(board);
        setTools(
                Widgets.choice(Text.get("history.mode"), Mode.ranked(), mode, each -> Text.of("mode", each), chosen -> {
                    mode = chosen;
                    start();
                }));
        start();
        JPanel paces = Widgets.segments(PACES, pace, steps -> Text.get("bot.pace." + PACES.indexOf(steps)), steps -> {
            pace = steps;
            controller.setStepsPerKey(steps);
        });
        JPanel buttons = Widgets.line(pause, Widgets.button(Text.get("menu.new"), this::start));
        command.putClientProperty("JTextField.placeholderText", Text.get("bot.command"));
        command.addActionListener(event -> start());
        JButton last = Widgets.tool("bot.last", () -> {
            command.setText(settings.get(Preferences.OUTSIDE_BOT));
            start();
        });
        last.setVisible(!settings.get(Preferences.OUTSIDE_BOT).isBlank());
        JPanel controls = Widgets.column(Widgets.GAP, Widgets.spread(buttons, paces), Widgets.spread(command, last));
        setContent(Widgets.footed(0, board, controls));
        setFirstFocus(pause);
    }

    @Override
    public void onLeave() {
        pauseGame();
    }

    private void pauseGame() {
        runner.stop();
        pause.setText(Text.get("replay.play"));
    }

    @Override
    public boolean handle(Control control) {
        if (control == Control.NEW_GAME) {
            start();
        }
        return control == Control.NEW_GAME;
    }

    @Override
    public Optional<TetrisGame> shownGame() {
        return Optional.of(board.game());
    }

    @Override
    public void onRemoved() {
        closeOutsideBot();
    }

    private void closeOutsideBot() {
        outside.ifPresent(OutsideBot::close);
        outside = Optional.empty();
    }

    private void start() {
        closeOutsideBot();
        Strategy bot = Strategy.builtIn(NODES);
        Function<Situation, CompletableFuture<Placement>> planner =
                situation -> navigator.tasks().compute(() -> choose(bot, situation), chosen -> {});
        String typed = command.getText().strip();
        if (!typed.isEmpty()) {
            settings.set(Preferences.OUTSIDE_BOT, typed);
            // No navigation cancels this scope, so the bot's answer still comes after a visit to another screen.
            OutsideBot started =
                    new OutsideBot(navigator.tasks().scope(), failure -> fail(OutsideBot.describe(failure)));
            started.start(
                    typed,
                    () -> started.name().ifPresent(name -> navigator.stage().notice(Text.get("bot.playing", name))));
            outside = Optional.of(started);
            planner = started::choose;
        }
        controller = new BotController(planner, pace);
        hasFailed = false;
        run(new TetrisGame(Preferences.newSetup(settings, mode)));
        if (outside.isPresent() && mode == Mode.CLASSIC) {
            fail(Text.get("error.bot.classic") + ".");
        }
    }

    private void fail(String reason) {
        closeOutsideBot();
        hasFailed = true;
        navigator.stage().open(Sheet.message(Text.get("versus.failed.title"), reason));
    }

    private static Placement choose(Strategy bot, Situation situation) {
        synchronized (bot) {
            return bot.choose(situation);
        }
    }

    private void run(TetrisGame game) {
        runner.run(new Seat.Simple(game, this::step));
        pause.setText(Text.get("replay.pause"));
    }

    private void step(TetrisGame game) {
        controller.step(game);
        if (game.isOver()) {
            pauseGame();
        }
    }

    private void togglePause() {
        if (runner.isRunning()) {
            pauseGame();
        } else if (board.game().isOver() || hasFailed) {
            start();
        } else {
            run(board.game());
        }
    }
}
