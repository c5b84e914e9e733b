package wellplayed.tools;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.testing.User;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.Launch;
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
        user.open(() -> new TetrisWindow(new Launch(user.home(), Optional.of(game))));
        user.click("Go on");
        user.idle(300);
        user.screenshot(Path.of("docs", "pictures", "classic.png"));
        System.exit(0);
    }
}
