package wellplayed.tools.bench;

import java.awt.event.KeyEvent;
import javax.swing.RepaintManager;
import wellplayed.testing.User;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;

/** How the window feels while the bot thinks: the wait for a hint, and the frames of a round against the strongest rival. */
public final class ThinkingBench {
    private ThinkingBench() {}

    public static void main(String[] args) throws Exception {
        User user = new User();
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.click("Endless");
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
        user.shortcut(KeyEvent.VK_G);
        user.click("Versus");
        user.click("Master");
        user.idle(1500);
        frames(user, display);
        System.exit(0);
    }

    /** Swing asks for one round of painting for each frame. */
    private static void frames(User user, TetrisDisplay display) {
        Samples gaps = new Samples();
        long[] last = {System.nanoTime(), 0};
        RepaintManager.setCurrentManager(new RepaintManager() {
            @Override
            public void paintDirtyRegions() {
                super.paintDirtyRegions();
                gaps.addSince(last[0]);
                last[0] = System.nanoTime();
                last[1]++;
            }
        });
        user.idle(15_000);
        user.ask(() -> {
            Samples.say(
                    "frames a second against the strongest rival: %.1f; over: %s",
                    last[1] / 15.0, display.getGame().isOver());
            gaps.print("from frame to frame", "ms");
            return true;
        });
    }
}
