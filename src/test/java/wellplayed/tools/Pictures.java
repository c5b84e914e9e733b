package wellplayed.tools;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import picocli.CommandLine.Command;
import wellplayed.cli.Launches;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.ui.FaceUpWindow;
import wellplayed.testing.Games;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays;
import wellplayed.testing.SlipPlayer;
import wellplayed.testing.User;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.KeyFinder.KeyPress;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.training.Lesson;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.RivalView;

@Command(name = "pictures", description = "Plays in a real window, and takes the pictures of the docs.")
public final class Pictures implements Callable<Integer> {
    private static final Path FOLDER = Path.of("docs", "pictures");

    @Override
    public Integer call() throws Exception {
        Tools.onScreen(1600, 900, List.of(), Pictures.class);
        return 0;
    }

    public static void main(String[] args) throws Exception {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            System.exit(1); // The open window would keep the program alive.
        });
        User user = new User();
        home(user);
        training(user);
        friends(user);
        versus(user);
        classic(user);
        animation(user);
        review(user);
        match(user);
        FaceUpHand hand = new FaceUpHand(CardNotation.parse("QH 8C 2D KS 7D"));
        user.open(() -> new FaceUpWindow(user.home(), Deal.of(hand, 5, Deal.Source.HAND)));
        user.press(KeyEvent.VK_1, KeyEvent.VK_2, KeyEvent.VK_H);
        user.idle(1500);
        user.screenshot(FOLDER.resolve("faceup.png"));
        System.exit(0);
    }

    private static void open(User user, TetrisGame game) {
        user.open(
                () -> new TetrisWindow(new Launch(user.home(), Optional.of(Attempt.unranked(game)), Optional.empty())));
    }

    private static TetrisGame played(Setup setup, Strategy strategy, int bricks) {
        TetrisGame game = new TetrisGame(setup);
        for (BotController controller = BotController.of(strategy, 12);
                game.getTally().bricks() < bricks && !game.isOver(); ) {
            controller.step(game);
        }
        return game;
    }

    private static void home(User user) throws IOException {
        user.open(() -> new TetrisWindow(Launches.withFaceUp(user.home())));
        user.idle(800);
        user.screenshot(FOLDER.resolve("home.png"));
        user.quit();
    }

    /** A bot plays the player's side, at a person's pace, until garbage is on its way. */
    private static void versus(User user) throws IOException {
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.click("Versus");
        user.click("Expert");
        user.waitUntil("the round runs", () -> display.getGame().getTally().steps() > 0);
        Strategy bot = Strategy.builtIn(5000);
        TetrisGame game = display.getGame();
        while (user.ask(() -> !game.isOver() && (game.getTally().bricks() < 30 || game.getWaitingGarbage() == 0))) {
            SwingUtilities.invokeLater(() -> bot.playBrick(game));
            user.idle(650);
        }
        user.screenshot(FOLDER.resolve("versus.png"));
        user.quit();
    }

    private static void classic(User user) throws IOException {
        open(user, Games.play(played(Setup.classic(11).withLevel(3), Strategy.builtIn(1000), 58), "wait*90"));
        user.click("Go on");
        user.idle(300);
        user.screenshot(FOLDER.resolve("classic.png"));
        user.quit();
    }

    /** The bot chooses, and each of its keys is a frame. */
    private static void animation(User user) throws IOException {
        Strategy bot = Strategy.builtIn(20_000);
        TetrisGame game = played(Setup.of(Mode.MARATHON, 3), bot, 24);
        open(user, game);
        user.click("Go on");
        user.idle(1800);
        List<BufferedImage> frames = new ArrayList<>();
        while (frames.size() < 70) {
            Situation situation = user.ask(() -> Situation.of(game));
            Placement goal = bot.choose(situation);
            List<KeyPress> keys = new ArrayList<>(KeyFinder.plainKeysTo(situation.rules(), situation.well(), goal)
                    .orElseThrow());
            keys.addAll(
                    0,
                    goal.shape() == situation.queue().get(0) ? List.of() : List.of(new KeyPress(TetrisGame.HOLD, 0)));
            for (KeyPress key : keys) {
                SwingUtilities.invokeLater(() -> key.pressOn(game));
                user.idle(110);
                frames.add(user.look());
            }
        }
        user.quit();
        Animation.write(FOLDER.resolve("play.gif"), frames, 15);
    }

    /** The replay is one that the tests write, with scripted players. */
    private static void match(User user) throws IOException {
        List<List<ReplayScript>> rounds = new ArrayList<>();
        for (int round = 1; round <= 5; round++) {
            boolean first = round % 2 == 1;
            rounds.add(Replays.round(
                    first ? "Player 1" : "Player 2", first ? "Player 2" : "Player 1", round, 30 + 7 * round));
        }
        Path file =
                Files.writeString(user.home().resolveSibling("match.ttrm"), Replays.match(Replays.Layout.NEW, rounds));
        user.open(
                () -> new TetrisWindow(new Launch(user.home(), Optional.empty(), Optional.empty(), Optional.of(file))));
        user.click("Player 1");
        user.see("Won round 1");
        user.waitUntil("the notice has gone", () -> !user.texts().contains("Imported 1 replay with 10 games."));
        user.screenshot(FOLDER.resolve("match.png"));
        user.quit();
    }

    /** A simulated player of middling strength, who slips now and then. */
    private static void review(User user) throws IOException {
        open(user, played(Setup.of(Mode.DIG, 5), new SlipPlayer(5, 12), 200));
        user.click("Review");
        user.see("Summary");
        user.idle(300);
        user.screenshot(FOLDER.resolve("review.png"));
        user.quit();
    }

    private static void training(User user) throws IOException {
        user.open(TetrisWindow::new);
        user.click("Lessons");
        user.find(JList.class, Component::isFocusOwner);
        for (int i = 0; i < Lesson.all().indexOf(Lesson.treating(Fault.WASTED_SPIN)); i++) {
            user.press(KeyEvent.VK_DOWN);
        }
        user.press(KeyEvent.VK_ENTER);
        user.see("The keys for the T: ");
        user.idle(1500);
        user.screenshot(FOLDER.resolve("lesson.png"));
        user.press(KeyEvent.VK_ESCAPE, KeyEvent.VK_ESCAPE);
        user.click("Openers");
        user.click("Train");
        user.see("Build the shape");
        user.idle(300);
        user.screenshot(FOLDER.resolve("opener.png"));
        user.quit();
    }

    /** Two bots of different strengths play the two sides. */
    private static void friends(User user) throws IOException {
        user.open(TetrisWindow::new);
        user.click("Two players");
        user.click("Start the match");
        BoardView right = user.find(RivalView.class, view -> true).board();
        BoardView left = user.find(BoardView.class, Component::isFocusOwner);
        user.waitUntil("the round runs", () -> left.game().getTally().steps() > 0);
        List<Strategy> bots = List.of(Strength.SKILLED.strategy(1), Strategy.builtIn(800));
        while (user.ask(
                () -> left.game().getTally().bricks() < 26 && !left.game().isOver())) {
            SwingUtilities.invokeLater(() -> bots.get(0).playBrick(left.game()));
            SwingUtilities.invokeLater(() -> bots.get(1).playBrick(right.game()));
            user.idle(600);
        }
        user.screenshot(FOLDER.resolve("friends.png"));
        user.quit();
    }
}
