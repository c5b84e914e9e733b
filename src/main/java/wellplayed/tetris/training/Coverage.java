package wellplayed.tetris.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.search.Solution;
import wellplayed.text.Text;

/** The queues of a pattern that fail at some task, such as a perfect clear or an opener, out of all of them. */
public record Coverage(int queues, List<String> failed) {
    /** Tries each queue in turn. {@code progress} receives the number done, and returns false to stop early. */
    public static Coverage of(List<List<Shape>> queues, Predicate<List<Shape>> succeeds, IntPredicate progress) {
        List<String> failed = new ArrayList<>();
        for (int i = 0; i < queues.size() && progress.test(i); i++) {
            List<Shape> queue = queues.get(i);
            if (!succeeds.test(queue)) {
                failed.add(Notation.formatQueue(queue));
            }
        }
        return new Coverage(queues.size(), failed);
    }

    public int solved() {
        return queues - failed.size();
    }

    /** Formats the share that so many of the queues are. */
    public String share(int some) {
        return Text.percent((double) some / queues, 2);
    }

    /** Returns a fumen with a page for each solution, whose comment gives the share that it covers. */
    public String fumenOf(List<Solution> solutions) {
        return Fumen.encode(solutions.stream()
                .map(each -> new FumenPage(
                        each.arrangement().picture().toRows(),
                        Optional.empty(),
                        Text.get("clear.covers", share(each.queues()), each.queues(), queues)))
                .toList());
    }
}
