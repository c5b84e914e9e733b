package wellplayed.tetris.ui.training;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.training.Deal;
import wellplayed.tetris.training.OpenerTrainer;
import wellplayed.tetris.training.OpenerTrainer.Progress;
import wellplayed.tetris.training.Plan;
import wellplayed.tetris.training.Target;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;

/** Deals bags for an opener, and tells the player as soon as a placement has made it impossible. */
final class OpenerDrill extends DrillScreen {
    private final Target target;
    private final OpenerTrainer trainer;
    private final Options options;
    private Deal bags = new Deal(Optional.empty(), List.of());
    private Progress start;
    private Progress progress;

    /** Whether the shape and the order are shown in this try, by the option or because the player has asked. */
    private boolean isGuided;

    OpenerDrill(Context context, Target target, OpenerTrainer trainer, Options options) {
        super(context, target.name(), target.id());
        this.target = target;
        this.trainer = trainer;
        this.options = options;
        start = trainer.begin(bags);
        progress = start;
    }

    @Override
    void deal() {
        bags = trainer.deal(options.onlyBuildable);
        start = trainer.begin(bags);
        retry();
    }

    @Override
    void retry() {
        progress = start;
        isGuided = options.showsShape;
        String verdict = start.plan().isPresent() ? "opener.task" : "opener.cannot";
        List<Shape> shown =
                bags.queue().subList(0, Math.min(bags.queue().size(), Math.max(target.bricks(), Shape.ALL.size())));
        begin(bags.start(rules, target.stack()), shown, Text.get(verdict, keyMap().shortLabel(Control.NEW_GAME)));
        guide();
    }

    @Override
    void help() {
        isGuided = true;
        guide();
        progress.plan().ifPresent(this::showNextKeys);
    }

    private void guide() {
        Assembly shape = progress.variants().get(0);
        ghost.show(isGuided ? shape.missing() : List.of());
        String order = progress.plan()
                .map(plan -> isGuided ? Text.get("drill.order", plan.describe()) : Text.get("opener.can"))
                .orElse(Text.get("opener.noOrder"));
        advise(isGuided ? shape.arrangement().picture() : shape.arrangement().start(), order);
    }

    @Override
    protected void onLock(Placement placement, Clear clear, long keys) {
        Progress before = progress;
        progress = before.after(placement, bags.leftIn(board().game()));
        outline(List.of());
        if (progress.isDone()) {
            succeed("opener.built");
        } else if (progress.miss().isEmpty()) {
            guide();
        } else if (before.plan().isEmpty()) {
            fail(Text.get("opener.noOrder"), false);
        } else {
            Plan missed = before.plan().get();
            advise(missed.from().arrangement().picture(), Text.get("drill.missedOrder", missed.describe()));
            fail(progress.miss().get(), true);
        }
    }

    record Options(boolean showsShape, boolean onlyBuildable) {}
}
