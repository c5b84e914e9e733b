package wellplayed.tetris.ui.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.examples.LowestBot;
import wellplayed.settings.Settings;
import wellplayed.testing.ShellBots;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.text.Text;

/** Versus in the window, against outside bots that go wrong. */
class OutsideBotIT {
    private static final String FAILED = "The outside bot has failed";

    private TetrisDisplay display;

    private void challenge(User user, String command) {
        display = user.open(TetrisWindow::new).getDisplay();
        user.click("Versus");
        user.click("Or the command of a Tetris Bot Protocol bot");
        user.paste(command);
        user.press(KeyEvent.VK_ENTER);
    }

    private static void tryAgainWith(User user, String command) {
        user.click("The bot's command");
        user.shortcut(KeyEvent.VK_A);
        user.paste(command);
        user.press(KeyEvent.VK_ENTER);
    }

    @WindowTest
    void aBotThatNeverGetsReadyIsExplainedAndLeavesNoRecord(User user) throws Exception {
        ShellBots bots = new ShellBots(user.home().resolveSibling("bots"));
        challenge(user, "/no/such/bot");
        user.see("cannot start the bot '/no/such/bot'");
        tryAgainWith(user, bots.command(ShellBots.ORPHAN + "echo '<html><b>Hello'; sleep 600"));
        user.see("not a protocol message: <html><b>Hello");
        bots.assertAllEnd();
        tryAgainWith(user, " ");
        user.see("command is empty");

        tryAgainWith(user, bots.command(ShellBots.ORPHAN + "sleep 600"));
        user.see("Starting the outside bot");
        assertThat(user.ask(() -> display.getGame().getLog().size())).isZero();
        user.click("Close");
        user.click("Home");
        user.click("Sprint");
        bots.assertAllEnd();
        user.shortcut(KeyEvent.VK_J);
        user.see("0 games");
    }

    @WindowTest
    void aCrashPausesTheRoundWhichGoesOnOnceTheBotWorks(User user) throws Exception {
        Path folder = user.home().resolveSibling("bots");
        ShellBots bots = new ShellBots(folder);
        String crash = "until [ -f crash ]; do sleep 0.02; done; echo 'out of cheese' >&2; exit 7";
        challenge(user, bots.command(ShellBots.GREETING + ShellBots.ORPHAN + crash));
        user.waitUntil("the round runs", () -> display.getGame().getTally().steps() > 0);
        user.press(KeyEvent.VK_SPACE);
        TetrisGame round = user.ask(display::getGame);
        Files.createFile(folder.resolve("crash"));
        user.see("exited with code 7.\nIts last error lines:\n  out of cheese");
        bots.assertAllEnd();

        user.press(KeyEvent.VK_SPACE, KeyEvent.VK_DOWN, KeyEvent.VK_X, KeyEvent.VK_R, KeyEvent.VK_N, KeyEvent.VK_SPACE);
        assertThat(user.ask(user::texts)).contains(FAILED, "0 : 0 against Outside bot");
        assertThat(user.ask(() -> display.isPaused() && !round.isOver())).isTrue();

        tryAgainWith(user, slowExample(bots));
        user.see("Starting the outside bot");
        long steps = user.ask(() -> round.getTally().steps());
        Files.createFile(folder.resolve("go"));
        user.waitUntil("the round goes on", () -> round.getTally().steps() > steps);
        BoardView rival = user.find(BoardView.class, view -> true);
        user.waitUntil("the rival plays", () -> rival.game().getTally().bricks() > 1);
        user.quit();
        bots.assertAllEnd();
    }

    @WindowTest
    void underLeagueRulesABotPlaysAndItsFailureNamesTheRules(User user) throws Exception {
        Files.writeString(Files.createDirectories(user.home()).resolve(Settings.FILE_NAME), "{\"rules\": \"league\"}");
        Path folder = user.home().resolveSibling("bots");
        ShellBots bots = new ShellBots(folder);
        challenge(user, bots.command(ShellBots.GREETING + "exit 7"));
        user.see("cannot tell a bot about league rules");

        Files.createFile(folder.resolve("go"));
        tryAgainWith(user, slowExample(bots));
        BoardView rival = user.find(BoardView.class, view -> true);
        user.waitUntil("the rival plays", () -> rival.game().getTally().bricks() > 3);
        assertThat(rival.game().getSetup().rules()).isEqualTo(RuleSet.LEAGUE);
        user.quit();
        bots.assertAllEnd();
    }

    private static String slowExample(ShellBots bots) throws IOException {
        return bots.command("until [ -f go ]; do sleep 0.02; done; '%s' -cp '%s' %s"
                .formatted(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        Stream.of(System.getProperty("java.class.path").split(":"))
                                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                                .collect(Collectors.joining(":")),
                        LowestBot.class.getName()));
    }

    @WindowTest
    void aBotCanBeWatchedAndEndsWhenTheScreenIsLeft(User user) throws Exception {
        Path folder = user.home().resolveSibling("bots");
        ShellBots bots = new ShellBots(folder);
        user.open(TetrisWindow::new);
        user.click("Watch the bot");
        user.click(Text.get("bot.command"));
        user.paste(bots.command(ShellBots.GREETING + "echo 'out of cheese' >&2; exit 7"));
        user.press(KeyEvent.VK_ENTER);
        user.see("out of cheese");
        user.click("Close");
        user.click(Text.get("bot.command"));
        user.shortcut(KeyEvent.VK_A);
        user.paste(slowExample(bots));
        user.press(KeyEvent.VK_ENTER);
        BoardView board = user.find(BoardView.class, Component::isShowing);
        user.idle(500);
        assertThat(user.ask(() -> board.game().getTally().keys()))
                .as("our own bot does not stand in")
                .isZero();
        Files.createFile(folder.resolve("go"));
        user.see("Lowest is playing.");
        user.waitUntil("the bot plays", () -> board.game().getTally().bricks() > 1);
        user.click("Back");
        bots.assertAllEnd();
    }
}
