package wellplayed.tetris.tbp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import wellplayed.json.Fields;
import wellplayed.tetris.brick.Shape;

/** The bricks that a frontend's randomizer has left to deal, as far as it has said. */
final class BagState {
    private final List<Shape> left = new ArrayList<>();
    private final List<Shape> whenFull = new ArrayList<>();

    /** Reads the randomizer of a {@code start} message. Of any other kind than a bag, nothing is known. */
    BagState(Fields start) {
        Fields randomizer = start.has("randomizer") ? start.object("randomizer") : new Fields(Messages.of("unknown"));
        String type = randomizer.text("type");
        if (type.equals("seven_bag")) {
            randomizer.texts("bag_state").stream()
                    .map(Messages::readShape)
                    .distinct()
                    .forEach(left::add);
            whenFull.addAll(Shape.ALL);
        } else if (type.equals("general_bag")) {
            addCounted(randomizer.object("current_bag"), left);
            addCounted(randomizer.object("filled_bag"), whenFull);
        }
    }

    private static void addCounted(Fields counts, List<Shape> bag) {
        for (Shape shape : Shape.ALL) {
            int count = counts.has(shape.name()) ? counts.whole(shape.name(), 0, Messages.LONGEST_QUEUE) : 0;
            bag.addAll(Collections.nCopies(count, shape));
        }
    }

    void take(Shape dealt) {
        if (left.isEmpty()) {
            left.addAll(whenFull);
        }
        left.remove(dealt);
    }

    /** Returns the next brick, if only one shape is left. */
    Optional<Shape> certainNext() {
        return left.stream().distinct().count() == 1 ? Optional.of(left.get(0)) : Optional.empty();
    }
}
