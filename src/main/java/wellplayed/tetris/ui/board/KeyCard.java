package wellplayed.tetris.ui.board;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.text.Text;

/** Lists the main keys of a game, for the card beside its well. */
final class KeyCard {
    private final Map<Control, Stat> lines = new EnumMap<>(Control.class);
    private final Stat move;
    private final boolean movesOnly;

    /** {@code movesOnly} leaves out the keys that do not place the brick, such as pause. */
    KeyCard(KeyMap keys, boolean movesOnly) {
        this.movesOnly = movesOnly;
        for (Control control : Control.values()) {
            lines.put(control, new Stat(Text.of("control", control), keys.shortLabel(control)));
        }
        lines.put(Control.HINT, new Stat(Text.get("control.hint.unranks"), keys.shortLabel(Control.HINT)));
        String both = Text.get("control.move.keys", keys.shortLabel(Control.LEFT), keys.shortLabel(Control.RIGHT));
        move = new Stat(Text.get("control.move"), both);
    }

    /** Returns each action's name with its key. Actions that the game lacks, or that have no key, are left out. */
    List<Stat> linesFor(Setup setup) {
        Stream<Stat> others = lines.entrySet().stream()
                .filter(line -> isListed(line.getKey(), setup))
                .map(Map.Entry::getValue)
                .filter(line -> !line.value().isEmpty());
        return Stream.concat(Stream.of(move), others).toList();
    }

    private boolean isListed(Control control, Setup setup) {
        RuleSet rules = setup.rules();
        return switch (control) {
            case SOFT_DROP, HARD_DROP, CLOCKWISE, COUNTER_CLOCKWISE -> true;
            case HALF_TURN -> rules.has(Property.HALF_TURN);
            case HOLD -> rules.has(Property.HOLD);
            case FASTER -> !movesOnly && rules.has(Property.CHOSEN_SPEED);
            case PAUSE, NEW_GAME -> !movesOnly && setup.mode() == Mode.CLASSIC;
            case HINT -> !movesOnly && !setup.mode().hasRival() && !setup.mode().isPractice();
            default -> false;
        };
    }
}
