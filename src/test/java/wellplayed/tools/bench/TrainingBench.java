package wellplayed.tools.bench;

import java.util.List;
import java.util.Random;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.training.Deal;
import wellplayed.tetris.training.OpenerTrainer;
import wellplayed.tetris.training.Target;

/** How long the opener trainer takes to say whether a deal can build a shape, and to judge each placement. */
final class TrainingBench {
    private static final int DEALS = 200;

    private TrainingBench() {}

    /** Nothing is warmed up, so the slowest figures include the first verdict of a new program. */
    static void run() {
        Samples verdicts = new Samples();
        Samples placements = new Samples();
        for (String name : Target.openerNames()) {
            Target target = Target.ofOpener(name, true).on(Target.Side.EITHER);
            OpenerTrainer trainer = new OpenerTrainer(target, RuleSet.MODERN, new Random(1));
            for (int i = 0; i < DEALS; i++) {
                long start = System.nanoTime();
                Deal deal = trainer.deal(i % 2 == 0);
                OpenerTrainer.Progress progress = trainer.begin(deal);
                verdicts.addSince(start);
                follow(progress, deal, placements);
            }
        }
        verdicts.print("a deal and its verdict", "ms");
        placements.print("the verdict on a placement", "ms");
    }

    private static void follow(OpenerTrainer.Progress start, Deal deal, Samples times) {
        TetrisGame game = deal.start(RuleSet.MODERN, List.of());
        OpenerTrainer.Progress progress = start;
        while (!progress.isDone() && progress.plan().isPresent()) {
            Placement next = progress.plan().get().plays().get(0).placement();
            Strategy script = situation -> next;
            script.playBrick(game);
            long before = System.nanoTime();
            progress = progress.after(next, deal.leftIn(game));
            times.addSince(before);
        }
    }
}
