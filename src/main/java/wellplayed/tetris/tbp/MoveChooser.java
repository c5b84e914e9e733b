package wellplayed.tetris.tbp;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.bot.Plan;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;

/** What chooses the moves of a {@link TbpBot}. */
interface MoveChooser {
    /** Turns to a situation that has a falling brick. */
    void consider(Situation situation);

    /** Returns the best plan so far for the last situation, or nothing if that has no placement. */
    Optional<Plan> suggest();

    default void rest() {}

    /** Returns a mind that thinks only when it is asked. */
    static MoveChooser of(Strategy strategy) {
        return new MoveChooser() {
            private Optional<Situation> considered = Optional.empty();

            @Override
            public void consider(Situation situation) {
                considered = Optional.of(situation);
            }

            @Override
            public Optional<Plan> suggest() {
                return considered
                        .filter(situation -> !situation.placements().isEmpty())
                        .map(situation -> new Plan(List.of(strategy.choose(situation)), 0, 0));
            }
        };
    }
}
