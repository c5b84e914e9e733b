package wellplayed.tetris.ui.coach;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        return withMatches(all("puzzle.filter.allModes"), modes);
    }

    private List<Choice> kinds() {
        Stream<Choice> kinds = Stream.of(Fault.values())
                .map(fault -> new Choice(fault.title(), puzzle -> puzzle.fault().equals(Optional.of(fault))));
        Choice old = new Choice(
                Text.get("puzzle.filter.old"), puzzle -> puzzle.fault().isEmpty());
        return withMatches(all("puzzle.filter.allKinds"), Stream.concat(kinds, Stream.of(old)));
    }

    /** Returns a first choice, and then those of the others that some puzzle matches. */
    private List<Choice> withMatches(Choice first, Stream<Choice> others) {
        List<Choice> choices = new ArrayList<>(List.of(first));
        others.filter(choice -> puzzles.stream().anyMatch(choice.filter())).forEach(choices::add);
        return choices;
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
