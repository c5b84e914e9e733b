package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.Example;
import wellplayed.tetris.records.Frequency;
import wellplayed.tetris.records.Habit;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.coach.FrameStrip.Picture;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Shows one habit: its tip, its costliest example beside the coach's placement, and buttons for its lesson and puzzles. */
final class HabitView extends JPanel {
    private final Tiles tiles;
    private final JLabel title = Widgets.label("", "heading");
    private final Paragraph frequency = new Paragraph("", "muted");
    private final Paragraph tip = new Paragraph("", "accent");
    private final JPanel example = Widgets.clear(new BorderLayout());
    private final JButton practise;
    private final LessonLink lesson;
    private List<Puzzle> puzzles = List.of();

    HabitView(Tiles tiles, Routes routes, Consumer<List<Puzzle>> openPuzzles) {
        super(new BorderLayout());
        setOpaque(false);
        this.tiles = tiles;
        practise = Widgets.button("", () -> openPuzzles.accept(puzzles));
        lesson = new LessonLink(routes);
        JPanel header = Widgets.column(2, Widgets.spread(title, Widgets.line(lesson, practise)), tip, frequency);
        add(Widgets.card(Widgets.headed(Widgets.GAP / 2, header, example)));
    }

    void show(Habit habit, List<Puzzle> itsPuzzles) {
        puzzles = itsPuzzles;
        lesson.setFault(Optional.of(habit.fault()));
        title.setText(habit.fault().title());
        Tooltips.setText(tip, habit.fault().tip());
        frequency.setText(describe(habit.frequency(), habit.trend()));
        practise.setText(puzzles.isEmpty() ? Text.get("habit.noPuzzles") : Text.get("habit.puzzles", puzzles.size()));
        practise.setEnabled(!puzzles.isEmpty());
        Widgets.replaceContent(example, habit.example().map(this::pictureOf).orElseGet(JLabel::new));
    }

    /** Opens the habit's puzzles, if it has any. */
    void practise() {
        practise.doClick(0);
    }

    private static String describe(Frequency frequency, Frequency.Trend trend) {
        String times = Text.get("habit.times", frequency.errors(), frequency.rate());
        return switch (trend) {
            case NONE -> times;
            case TOO_FEW_GAMES -> times + " " + Text.get("habit.tooFew");
            case RARER, COMMONER ->
                Text.of(
                        "habit",
                        trend,
                        frequency.errors(),
                        frequency.olderHalf().rate(),
                        frequency.newerHalf().rate());
        };
    }

    private JComponent pictureOf(Example shown) {
        FrameStrip boards = new FrameStrip(
                tiles,
                new Picture(Text.get("habit.played"), shown.played()),
                new Picture(Text.get("review.better"), shown.better()));
        String words = Text.get("habit.example", shown.sentence(), shown.cost().describe());
        return Widgets.footed(Widgets.GAP / 2, boards, Summaries.explained(words, ""));
    }
}
