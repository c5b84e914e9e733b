package wellplayed.tetris.tetrio;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** One simulation of a game under one choice of {@linkplain Variant variants}, and how it compares with the file. */
record Trial(ReplayGame game, Variants variants, Simulator simulator, Check check) {
    private static final int MAX_TRIALS = 8;

    /**
     * Finds the rules under which a game agrees with its file. It tries the usual rules first, and then variants until
     * not even a minor figure differs. Failing that, it takes the first trial that passes.
     *
     * @throws Refusal if none passes, with what differs under the usual rules
     */
    static Trial passing(ReplayGame game) {
        Deque<Variants> untried = new ArrayDeque<>(List.of(new Variants()));
        Trial usual = run(game, untried);
        Trial best = usual;
        for (int trials = 1; trials < MAX_TRIALS && !untried.isEmpty() && !best.check.isExact(); trials++) {
            Trial other = run(game, untried);
            if (other.check.isExact() || (other.check.passes() && !best.check.passes())) {
                best = other;
            }
        }
        if (!best.check.passes()) {
            String difference = usual.check.errors().get(0);
            Optional<String> option = game.options().doubtfulOption;
            throw option.isPresent()
                    ? new Refusal("tetrio.check.differsByOption", option.get(), difference)
                    : new Refusal("tetrio.check.differs", difference);
        }
        return best;
    }

    /** Runs the first untried choice, and adds the choices that are worth trying after it. */
    private static Trial run(ReplayGame game, Deque<Variants> untried) {
        Variants variants = untried.remove();
        Simulator simulator = new Simulator(game, variants, Observer.NONE);
        simulator.run();
        untried.addAll(variants.next());
        Field field = simulator.field();
        return new Trial(game, variants, simulator, Check.of(game, field.stats(), field.board()));
    }
}
