package wellplayed.tools.bench;

import wellplayed.testing.User;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

/** The wait for a hint, beside a running window. The argument names the tile of the home screen to start. */
public final class ThinkingBench {
    private ThinkingBench() {}

    public static void main(String[] args) throws Exception {
        User user = new User();
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.click(args[0]);
        Samples.say("-- %s", args[0]);
        user.idle(2000);
        Samples hints = new Samples();
        Grader judge = new Grader();
        for (int brick = 0; brick < 100; brick++) {
            Situation situation = user.ask(() -> Situation.of(display.getGame()));
            Placement falling = user.ask(
                    () -> Placement.of(display.getGame().getFallingBrick().orElseThrow(), Spin.NONE));
            long start = System.nanoTime();
            Placement hint = judge.hint(situation, falling);
            hints.addSince(start);
            if (brick < 2) {
                Samples.say("a program's search number %d: %.0f ms", brick + 1, (System.nanoTime() - start) / 1e6);
            }
            user.ask(() -> {
                BotController.place(display.getGame(), hint);
                return hint;
            });
        }
        hints.print("a hint", "ms");
        System.exit(0);
    }
}
