package wellplayed.tetris.ui.history;

import static java.awt.event.KeyEvent.VK_DELETE;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import wellplayed.frame.FileDialogs;
import wellplayed.frame.Frames;
import wellplayed.task.Tasks;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameHistory;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.training.Lesson;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Pairing;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Stage;

class HistoryIT implements Routes, Screen {
    private final List<String> calls = new ArrayList<>();
    private Navigator navigator;
    private FileDialogs files;

    @Override
    public void watch(Attempt game) {
        calls.add("watch " + game.game().getSetup().mode().id());
    }

    @Override
    public void watch(Attempt game, Pairing pairing) {
        throw new AssertionError("No round was asked for");
    }

    @Override
    public void open(StoredReplay replay) {
        throw new AssertionError("Nothing was imported");
    }

    @Override
    public void review(Attempt game, String name) {
        review(game);
    }

    @Override
    public void reviewMatch(Tasks.Work<List<MatchGame>> games) {
        throw new AssertionError("No review was asked for");
    }

    @Override
    public void review(Attempt game) {
        throw new AssertionError("No review was asked for");
    }

    @Override
    public void chart(SavedGame game) {
        GameChart.open(navigator, files, game);
    }

    @Override
    public void leaderboard(Leaderboard board, long gameId) {
        throw new AssertionError("No leaderboard was asked for");
    }

    @Override
    public void puzzles(List<CoachNotes.Puzzle> puzzles, Optional<TetrisGame> game) {
        throw new AssertionError("No puzzle was asked for");
    }

    @Override
    public void lesson(Lesson lesson) {}

    @Override
    public void finesseDrill() {
        throw new AssertionError("No drill was asked for");
    }

    /** This test stands in for the home screen. */
    @Override
    public JComponent view() {
        return new JPanel();
    }

    @Override
    public void onShow() {
        calls.add("back");
    }

    private void open(User user, Runnable screen) {
        user.open(() -> {
            Theme.install();
            Stage stage = new Stage();
            Tasks tasks = new Tasks(SwingUtilities::invokeLater, stage::cannotSave);
            navigator = new Navigator(stage, tasks, key -> {});
            files = new FileDialogs(stage, tasks);
            JFrame frame = new JFrame();
            Frames.setUp(frame, stage, new Dimension(640, 520));
            navigator.open(this);
            calls.clear();
            screen.run();
            return frame;
        });
    }

    private void openHistory(User user) {
        GameStore store = new GameStore(user.home(), notice -> {});
        open(
                user,
                () -> navigator.open(new HistoryScreen(
                        navigator, this, store, files, game -> calls.add("go on, ranked " + game.isRanked()))));
    }

    private void expect(User user, String call) {
        user.waitUntil("the screen asks to " + call, () -> calls.remove(call));
    }

    private static void giveUpAClassicGame(User user) throws Exception {
        Attempt begun = Attempt.ranked(Setup.classic(1));
        Games.play(begun.game(), "left drop");
        try (GameStore store = new GameStore(user.home(), notice -> {})) {
            Archives.record(store, begun.snapshot(), "Ann");
        }
    }

    private static Path export(User user, String button, String name) {
        Path file = user.home().resolve(name);
        user.click(button);
        user.chooseFile(file);
        String saved = "Saved as " + file;
        user.see(saved);
        JComponent notice = user.find(
                JComponent.class,
                part -> part instanceof Paragraph text
                        ? text.getText().equals(saved)
                        : part instanceof JLabel label && saved.equals(label.getText()));
        user.click(notice, new Point(4, 4)); // It may lie over a button.
        return file;
    }

    private static long pixels(BufferedImage image, Palette palette) {
        int[] all = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(all)
                .filter(pixel -> pixel == palette.good().getRGB())
                .count();
    }

    @WindowTest
    void theHistoryByKeys(User user) throws Exception {
        Archives.fill(user.home(), 1000);
        giveUpAClassicGame(user);
        openHistory(user);
        user.see("Classic | 0 | 0 | 0:00 | Given up");
        user.press(VK_ENTER);
        expect(user, "watch classic");
        user.press(VK_LEFT, VK_LEFT, VK_LEFT, VK_LEFT, VK_ENTER);
        expect(user, "go on, ranked true");
        user.press(VK_RIGHT, VK_RIGHT, VK_RIGHT, VK_RIGHT, VK_DELETE, VK_ENTER);
        user.see("1,001 games");
        user.press(VK_DELETE, VK_RIGHT, VK_ENTER);
        user.see("1,000 games");
        user.find(JButton.class, button -> button.getText().equals("Go on") && !button.isEnabled());
        user.press(VK_END);
        user.find(
                JTable.class,
                table -> table.getSelectedRow() == 999
                        && table.getValueAt(999, 1).equals("Sprint"));
        user.press(VK_RIGHT, VK_RIGHT, VK_DOWN, VK_DOWN, VK_ENTER);
        user.waitUntil("no game is listed", () -> user.texts().contains("0 games"));
        user.press(VK_ESCAPE);
        expect(user, "back");
    }

    @WindowTest
    void theHistoryByMouse(User user) throws Exception {
        Archives.fill(user.home(), 3);
        giveUpAClassicGame(user);
        openHistory(user);
        JTable table = user.find(JTable.class, shown -> shown.getRowCount() == 4);
        user.click(table, new Point(40, 40));
        user.click(table, new Point(40, 40));
        expect(user, "watch sprint");
        SavedGame exported = SaveFile.read(export(user, "Export…", "out.wpgame"));
        assertThat(exported.play().getSetup().mode()).isEqualTo(Mode.SPRINT);
        user.click("Chart");
        user.see("Chart: Stack height");
        assertThat(Files.readAllLines(export(user, "Export CSV…", "course.csv")))
                .hasSize(exported.result().bricks() + 2);
        user.click("Close");
        user.click("Mode");
        user.click(user.find(JList.class, list -> true), new Point(20, 40));
        user.see("1 game");
        user.click("Watch");
        expect(user, "watch classic");
        user.click("Delete…");
        user.click("Delete");
        user.see("0 games");
        user.find(JButton.class, button -> button.getText().equals("Watch") && !button.isEnabled());
    }

    @WindowTest(scale = 200)
    void progressFollowsTheModeAndTheTheme(User user) throws Exception {
        Archives.fill(user.home(), 1000);
        GameHistory history = new GameArchive(user.home(), notice -> {}).history();
        open(user, () -> navigator.open(new ProgressScreen(navigator, history, files)));
        user.see("910 completed games");
        user.see("Chart: " + Text.get("figure.keys"));
        user.see("Time played");
        user.waitUntil("the best is drawn", () -> pixels(user.look(), Palette.DARK) > 1000);
        user.ask(() -> {
            Theme.LIGHT.apply();
            return true;
        });
        user.waitUntil("the best is drawn anew", () -> pixels(user.look(), Palette.LIGHT) > 1000);
        user.press(VK_RIGHT, VK_DOWN, VK_UP, VK_ENTER);
        user.see("No completed Endless game yet");
        user.press(VK_DOWN, VK_DOWN, VK_ENTER);
        user.see("Chart: Time");
        assertThat(Files.readAllLines(export(user, "Export CSV…", "all.csv"))).hasSize(1001);
        user.press(VK_ESCAPE);
        expect(user, "back");
    }

    @WindowTest
    void aGameWithoutBricksOrWithFalseMovesHasNoChart(User user) {
        SavedGame empty = SavedGame.of(Games.classic("-", "O", "left"));
        open(user, () -> chart(empty));
        user.see("No piece was placed");
        SavedGame other = SavedGame.of(Games.finished(1, 1));
        open(user, () -> chart(new SavedGame(empty.setup(), empty.moves(), other.result(), empty.ticket())));
        user.see("do not give its recorded result");
    }

    @Override
    public void race(Attempt ghost) {}

    @Override
    public void editPlayer(int number) {}
}
