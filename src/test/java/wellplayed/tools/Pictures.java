package wellplayed.tools;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.ui.FaceUpWindow;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.testing.Typist;
import wellplayed.testing.User;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

@Command(name = "pictures", description = "Plays in a real window, and takes the pictures of the docs.")
public final class Pictures implements Callable<Integer> {
    @Override
    public Integer call() throws Exception {
        Tools.onScreen(1280, 900, List.of(), Pictures.class);
        return 0;
    }

    public static void main(String[] args) throws Exception {
        User user = new User();
        Attempt game = Attempt.ranked(Setup.classic(11).withLevel(3));
        Stacker.play(game.game(), 58, 14);
        Games.play(game.game(), "left*4 drop left*2 drop right*3 drop cw right*4 drop wait*90");
        user.open(() -> new TetrisWindow(new Launch(user.home(), Optional.of(game), Optional.empty())));
        user.click("Go on");
        user.idle(300);
        user.screenshot(Path.of("docs", "pictures", "classic.png"));
        user.shortcut(KeyEvent.VK_G);
        user.click("Marathon");
        TetrisDisplay display = user.find(TetrisDisplay.class, any -> true);
        Typist.play(user, display, 1);
        user.ask(() ->
                Games.play(Stacker.play(display.getGame(), 60, 6), "hold left*3 drop right*3 drop cw left*9 drop"));
        user.idle(1500);
        user.screenshot(Path.of("docs", "pictures", "modern.png"));
        FaceUpHand hand = new FaceUpHand(CardNotation.parse("QH 8C 2D KS 7D"));
        user.open(() -> new FaceUpWindow(user.home(), Deal.of(hand, 5, Deal.Source.HAND)));
        user.press(KeyEvent.VK_1, KeyEvent.VK_2, KeyEvent.VK_H);
        user.idle(500);
        user.screenshot(Path.of("docs", "pictures", "faceup.png"));
        System.exit(0);
    }
}
