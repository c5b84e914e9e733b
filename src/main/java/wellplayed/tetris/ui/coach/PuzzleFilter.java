package wellplayed.tetris.ui.coach;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.ScheduledPuzzle;
import wellplayed.tetris.rules.Mode;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** A sheet that chooses puzzles by mode, by kind of error and by when they are due. Its button counts the matches. */
final class PuzzleFilter {
    private final List<ScheduledPuzzle> puzzles;
    private final Sheet sheet = new Sheet(Text.get("puzzle.filter.title"));
    private final Map<String, Choice> chosen = new LinkedHashMap<>();
    private final JButton start;

    /** There must be at least one puzzle. */
    PuzzleFilter(List<ScheduledPuzzle> puzzles, LocalDate today, Consumer<List<Puzzle>> openPuzzles) {
        this.puzzles = puzzles;
        start = Widgets.primaryButton("", () -> openPuzzles.accept(matches()));
        sheet.focusing(addChoice("puzzle.filter.mode", modes()));
        addChoice("puzzle.filter.kind", kinds());
        addChoice(
                "puzzle.filter.when",
                List.of(
                        new Choice(Text.get("puzzle.filter.due"), puzzle -> puzzle.isDue(today)),
                        all("puzzle.filter.any")));
        sheet.button(start).button(Text.get("button.cancel"), sheet::close);
    }

    Sheet sheet() {
        return sheet;
    }

    private List<Choice> modes() {
        Stream<Choice> modes = Stream.of(Mode.values())
                .map(mode -> new Choice(Text.of("mode", mode), puzzle -> puzzle.mode() == mode));
        return withMatches(Stream.concat(Stream.of(all("puzzle.filter.allModes")), modes));
    }

    /** The puzzles of the old method are never mixed with the proven ones. */
    private List<Choice> kinds() {
        List<Choice> kinds = new ArrayList<>();
        kinds.add(new Choice(Text.get("puzzle.filter.allKinds"), ScheduledPuzzle::isProven));
        for (Fault fault : Fault.values()) {
            kinds.add(new Choice(fault.title(), puzzle -> puzzle.isAbout(fault)));
        }
        kinds.add(new Choice(Text.get("puzzle.filter.old"), puzzle -> !puzzle.isProven()));
        return withMatches(kinds.stream());
    }

    private List<Choice> withMatches(Stream<Choice> choices) {
        return choices.filter(choice -> puzzles.stream().anyMatch(choice.filter()))
                .toList();
    }

    private static Choice all(String nameKey) {
        return new Choice(Text.get(nameKey), puzzle -> true);
    }

    private JComboBox<String> addChoice(String nameKey, List<Choice> choices) {
        String name = Text.get(nameKey);
        JComboBox<String> box =
                Widgets.choice(name, choices, choices.get(0), Choice::name, choice -> choose(name, choice));
        sheet.with(Widgets.column(2, Widgets.label(name, "muted"), box));
        choose(name, choices.get(0));
        return box;
    }

    private void choose(String name, Choice choice) {
        chosen.put(name, choice);
        int count = matches().size();
        start.setText(count == 0 ? Text.get("habit.noPuzzles") : Text.get("habit.puzzles", count));
        start.setEnabled(count > 0);
    }

    private List<Puzzle> matches() {
        return ScheduledPuzzle.select(
                puzzles,
                puzzle -> chosen.values().stream()
                        .allMatch(choice -> choice.filter().test(puzzle)));
    }

    private record Choice(String name, Predicate<ScheduledPuzzle> filter) {}
}
