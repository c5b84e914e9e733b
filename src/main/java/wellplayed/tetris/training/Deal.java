package wellplayed.tetris.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Randomizer;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.rules.Setup;

/** The bricks that a task gives the player. The first of the queue is the falling one. */
public record Deal(Optional<Shape> hold, List<Shape> queue) {
    public Deal {
        queue = List.copyOf(queue);
    }

    /** Shuffles enough whole bags for so many bricks, and one more for the hold. */
    static Deal ofBags(int bricks, Random random) {
        SeededRandom seeded = SeededRandom.forBricks(random.nextLong());
        List<Shape> queue = new ArrayList<>();
        while (queue.size() <= bricks) {
            queue.addAll(Randomizer.BAGS.deal(seeded));
        }
        return new Deal(Optional.empty(), queue);
    }

    /** Starts a game with these bricks, without gravity. The same deal always goes on with the same bricks. */
    public TetrisGame start(RuleSet rules, List<String> stack) {
        Setup setup = Setup.of(rules, Mode.PRACTICE, Notation.formatQueue(queue).hashCode());
        return new PracticePosition(setup.withWell(stack).withQueue(queue), hold).start();
    }

    /** Returns the bricks that are left in a game that began with this deal. Near the end, those are the ones in view. */
    public Deal leftIn(TetrisGame game) {
        int dealt = game.getTally().bricks() + (game.getHeld().isPresent() && hold.isEmpty() ? 1 : 0);
        List<Shape> inView = Situation.of(game).queue();
        return new Deal(
                game.getHeld(), queue.size() - dealt > inView.size() ? queue.subList(dealt, queue.size()) : inView);
    }

    /** Returns the held brick and then the queue. With an empty hold, that queue allows the same orders. */
    List<Shape> asQueue() {
        return Stream.concat(hold.stream(), queue.stream()).toList();
    }
}
