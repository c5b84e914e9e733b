package wellplayed.tetris.ui.training;

import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import wellplayed.tetris.training.Lesson;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Lists the lessons with the player's progress, and opens on the first that is unfinished. */
final class LessonsScreen extends ChoiceScreen<Lesson> {
    private final Paragraph text = new Paragraph("", "");
    private final JLabel progress = Widgets.label("", "muted");
    private boolean hasChosen;

    LessonsScreen(Context context) {
        super(context, "home.lessons");
        JButton start = Widgets.primaryButton(Text.get("lesson.start"), this::startSelected);
        setUp(Lesson.all(), text, Widgets.spread(progress, start));
    }

    @Override
    void onRecords() {
        if (!hasChosen && selected().equals(Optional.of(Lesson.all().get(0)))) {
            Lesson.all().stream()
                    .filter(lesson -> solved(lesson) < lesson.tasks().size())
                    .findFirst()
                    .ifPresent(this::select);
        }
        hasChosen = true;
        super.onRecords();
    }

    private long solved(Lesson lesson) {
        return IntStream.range(0, lesson.tasks().size())
                .filter(task -> recordOf(lesson.idOf(task)).passed() > 0)
                .count();
    }

    @Override
    String nameOf(Lesson lesson) {
        return lesson.title();
    }

    @Override
    String progressOf(Lesson lesson) {
        long solved = solved(lesson);
        int all = lesson.tasks().size();
        return solved == 0 ? "" : Text.get(solved == all ? "lesson.done" : "lesson.part", solved, all);
    }

    @Override
    void describe(Lesson lesson) {
        title.setText(lesson.title());
        Tooltips.setText(
                text, LessonScreen.textOf(lesson, KeyMap.of(context.settings())).get(0));
        picture.show(lesson.demonstration().drawing().picture());
        progress.setText(
                Text.get("lesson.progress", solved(lesson), lesson.tasks().size()));
    }

    @Override
    void start(Lesson lesson) {
        hasChosen = true;
        LessonScreen.open(context, lesson);
    }
}
