package wellplayed.tools.bench;

import java.util.List;
import java.util.Random;
import wellplayed.faceup.CardDealer;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.solver.Advice;
import wellplayed.faceup.solver.Position;
import wellplayed.faceup.solver.Solver;

/** The solver's times. */
final class FaceUpBench {
    private FaceUpBench() {}

    static void run() throws Exception {
        Samples.say(
                "the whole standard game, cold: %.0f ms",
                Samples.of(0, 1, () -> Solver.gameValue(5, 5)).percentile(50));
        Random random = new Random(1);
        Samples.of(
                        200,
                        1000,
                        () -> Advice.after(
                                new FaceUpHand(5, new CardDealer(1, random.nextLong())).getCards(),
                                List.of(0, 1).subList(0, random.nextInt(3)),
                                5))
                .print("a hint in the standard game", "ms");
        for (int cards : List.of(7, 8)) {
            Samples totals = new Samples();
            for (int total = -6 * cards; total <= 6 * cards; total += 3) {
                long start = System.nanoTime();
                Solver.solve(new Position(List.of(), List.of(), cards, total, cards));
                totals.addSince(start);
            }
            totals.print("the first turn with " + cards + " cards", "ms");
        }
        Samples.say(
                "peak resident memory: %.0f MB",
                Samples.megabytes(ProcessHandle.current().pid(), "VmHWM"));
    }
}
