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

    /** A way on from the last placement that has been checked. */
    private Optional<Plan> wayOn = Optional.empty();

    private Tasks searches;

    ClearDrill(Context context, ClearSetup setup) {
        super(context, setup.name(), setup.id());
        this.setup = setup;
        searches = navigator.tasks().scope();
    }

    /** Coming back drops the searches that are pending, so a try that still waited for one begins again. */
    @Override
    public void onShow() {
        if (unchecked.isEmpty()) {
            renewSearches();
        } else {
            retry();
        }
        super.onShow();
    }

    @Override
    public void onRemoved() {
        searches.cancel();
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
            wayOn = Optional.of(found.solution());
            ghost.show(List.of());
            int bricks = found.solution().plays().size();
            List<Shape> queue = found.deal().queue();
            begin(
                    found.deal().start(rules, setup.stack()),
                    queue.subList(0, Math.min(queue.size(), bricks + 1)),
                    Text.get("clear.task", bricks));
            advise(setup.well(), Text.get("clear.hidden"));
        });
    }

    /** Draws the way on for the rest of the try, as soon as that is known. */
    @Override
    void help() {
        wayOn.filter(plan -> unchecked.isEmpty()).ifPresent(plan -> {
            ghost.show(plan.from().missing());
            showSolution(plan);
            showNextKeys(plan);
        });
    }

    private void showSolution(Plan solution) {
        advise(solution.from().arrangement().picture(), Text.get("clear.solution", solution.describe()));
    }

    @Override
    protected void onLock(Placement placement, Clear clear, long keys) {
        ghost.show(List.of());
        outline(List.of());
        if (clear.perfect()) {
            renewSearches();
            succeed("clear.made");
            return;
        }
        TetrisGame game = board().game();
        Deal left = dealt.orElseThrow().deal().leftIn(game);
        unchecked.add(new Check(
                game.getWell(), game.getTally().lines(), left, game.getTally().bricks(), placement));
        if (unchecked.size() == 1) {
            checkNext();
        }
    }

    private void checkNext() {
        Check check = unchecked.element();
        Optional<Plan> before = wayOn;
        Tasks.Work<Optional<Plan>> search = () -> before.flatMap(plan -> plan.after(check.placement, check.left))
                .or(() -> setup.wayOn(check.well, check.lines, check.left, rules));
        searches.compute(search, found -> {
            unchecked.remove();
            wayOn = found;
            if (found.isEmpty()) {
                showSolution(dealt.orElseThrow().solution());
                fail(Text.get("miss.clear", check.number, check.placement.shape()), true);
            } else if (!unchecked.isEmpty()) {
                checkNext();
            } else if (isHelped()) {
                help();
            }
        });
    }

    /** The position after the brick with this number. */
    private record Check(Well well, int lines, Deal left, int number, Placement placement) {}
}
