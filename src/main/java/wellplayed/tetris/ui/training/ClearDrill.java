package wellplayed.tetris.ui.training;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import wellplayed.task.Tasks;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.training.ClearSetup;
import wellplayed.tetris.training.ClearSetup.Solvable;
import wellplayed.tetris.training.Deal;
import wellplayed.tetris.training.Plan;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;

/** Deals queues that have a perfect clear, and shows a solution once the player has lost it. */
final class ClearDrill extends DrillScreen {
    private final ClearSetup setup;

    /** The placements that wait for the search to say whether a perfect clear is left. The player plays on meanwhile. */
    private final Deque<Check> unchecked = new ArrayDeque<>();

    private Optional<Solvable> dealt = Optional.empty();

    /** The solution as far as the player has followed it, while it is shown on the board. */
    private Optional<Assembly> followed = Optional.empty();

    private Tasks searches;

    ClearDrill(Context context, ClearSetup setup) {
        super(context, setup.name(), setup.id());
        this.setup = setup;
        searches = navigator.tasks().scope();
    }

    /** Leaving the screen has dropped its searches. */
    @Override
    public void onShow() {
        renewSearches();
        super.onShow();
    }

    private void renewSearches() {
        searches.cancel();
        searches = navigator.tasks().scope();
        unchecked.clear();
    }

    @Override
    void deal() {
        renewSearches();
        dealt = Optional.empty();
        waitFor(Text.get("clear.dealing"));
        Tasks own = searches;
        own.compute(
                Tasks.refusing(() -> setup.deal(rules, random, own::isCancelled)),
                found -> {
                    dealt = Optional.of(found);
                    retry();
                },
                reason -> say(reason + "."));
    }

    @Override
    void retry() {
        dealt.ifPresent(found -> {
            renewSearches();
            follow(Optional.empty());
            int bricks = found.solution().plays().size();
            List<Shape> queue = found.deal().queue();
            begin(
                    found.deal().start(rules, setup.stack()),
                    queue.subList(0, Math.min(queue.size(), bricks + 1)),
                    Text.get("clear.task", bricks));
            advise(setup.well(), Text.get("clear.hidden"));
        });
    }

    /** Starts the queue again, with the solution on the board. */
    @Override
    void help() {
        dealt.map(Solvable::solution).ifPresent(solution -> {
            retry();
            follow(Optional.of(solution.from()));
            showSolution(solution);
        });
    }

    private void showSolution(Plan solution) {
        advise(solution.from().arrangement().picture(), Text.get("clear.solution", solution.describe()));
    }

    private void follow(Optional<Assembly> solution) {
        followed = solution;
        ghost.show(solution.map(Assembly::missing).orElse(List.of()));
    }

    @Override
    protected void onLock(Placement placement, Clear clear, long keys) {
        follow(followed.flatMap(solution -> solution.after(placement)));
        if (clear.perfect()) {
            renewSearches();
            succeed("clear.made");
            return;
        }
        TetrisGame game = board().game();
        Deal left = dealt.orElseThrow().deal().leftIn(game);
        unchecked.add(new Check(
                game.getWell(), game.getTally().lines(), left, game.getTally().bricks(), placement.shape()));
        if (unchecked.size() == 1) {
            checkNext();
        }
    }

    private void checkNext() {
        Check check = unchecked.element();
        searches.compute(() -> setup.isStillPossible(check.well, check.lines, check.left, rules), possible -> {
            unchecked.remove();
            if (!possible) {
                showSolution(dealt.orElseThrow().solution());
                fail(Text.get("miss.clear", check.number, check.shape), true);
            } else if (!unchecked.isEmpty()) {
                checkNext();
            }
        });
    }

    /** The position after the brick with this number. */
    private record Check(Well well, int lines, Deal left, int number, Shape shape) {}
}
