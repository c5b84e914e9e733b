package wellplayed.tetris.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** Deals bags for a {@link Target}, and follows the player's tries at building it. Not thread-safe. */
public final class OpenerTrainer {
    /** A shape that none of this many deals can build is taken to need other bricks than bags give. */
    private static final int MOST_DEALS = 3000;

    private final Target target;
    private final List<Assembly> starts;
    private final Random random;

    /** Throws an {@link IllegalArgumentException} if no variant can be built under these rules. */
    public OpenerTrainer(Target target, RuleSet rules, Random random) {
        this.target = target;
        this.random = random;
        starts = target.assemblies(Movement.of(rules));
        if (starts.isEmpty()) {
            throw Errors.invalid("error.target.rules", rules);
        }
    }

    /** Deals random bags. With {@code onlyBuildable}, a shape that bags cannot build gets its own bricks. */
    public Deal deal(boolean onlyBuildable) {
        return Stream.generate(() -> Deal.ofBags(target.bricks(), random))
                .limit(MOST_DEALS)
                .filter(deal -> !onlyBuildable || begin(deal).plan().isPresent())
                .findFirst()
                .orElseGet(this::ownBricks);
    }

    private Deal ownBricks() {
        List<Shape> queue = new ArrayList<>();
        for (Assembly assembly = starts.get(random.nextInt(starts.size())); !assembly.isDone(); ) {
            List<Assembly.Step> steps = assembly.steps().stream()
                    .filter(step -> step.after().canBeFinished())
                    .toList();
            Assembly.Step step = steps.get(random.nextInt(steps.size()));
            queue.add(step.placement().shape());
            assembly = step.after();
        }
        return new Deal(Optional.empty(), queue);
    }

    public Progress begin(Deal deal) {
        return Progress.of(starts, deal, Optional.empty());
    }

    /**
     * How far a try has come.
     *
     * @param variants the variants that the placements so far are a part of. The plan's own comes first
     * @param plan a way to finish with the bricks that are left, if there is one
     * @param miss why the last placement has made it impossible, if it has
     */
    public record Progress(List<Assembly> variants, Optional<Plan> plan, Optional<String> miss) {
        private static Progress of(List<Assembly> variants, Deal left, Optional<String> otherwise) {
            Optional<Plan> plan = Plan.ofAny(variants, left);
            // The shape on the screen should not change for as long as the player follows it.
            List<Assembly> ordered = Stream.concat(plan.map(Plan::from).stream(), variants.stream())
                    .distinct()
                    .toList();
            return new Progress(ordered, plan, otherwise.filter(reason -> plan.isEmpty()));
        }

        public boolean isDone() {
            return variants.stream().anyMatch(Assembly::isDone);
        }

        /** Judges a locked brick. {@code left} are the bricks that come after it. */
        public Progress after(Placement locked, Deal left) {
            List<Assembly> fitting = variants.stream()
                    .flatMap(from -> from.after(locked).stream())
                    .toList();
            String key;
            if (fitting.isEmpty()) {
                boolean isSlot = variants.stream()
                        .flatMap(from -> from.missing().stream())
                        .anyMatch(part -> part.spinLines() > 0 && part.cells().equals(locked.cells()));
                key = isSlot ? "miss.noSpin" : "miss.outside";
            } else {
                key = fitting.stream().anyMatch(Assembly::canBeFinished) ? "miss.queue" : "miss.blocks";
            }
            return of(fitting, left, Optional.of(Text.get(key, locked.shape())));
        }
    }
}
