package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.review.Lesson;
import wellplayed.tetris.review.Moment;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/** Shows the {@link Lesson} of a game with at least one brick: the advice, one moment at a time, and the graph. */
final class ReviewView extends JPanel {
    /** Below this height the graph is hidden, to leave room for the boards. */
    private static final int MIN_HEIGHT_FOR_GRAPH = 560;

    private final Lesson lesson;
    private final MomentView detail;
    private final GraphView graph;
    private final JComponent graphPart;
    private final List<JButton> momentButtons = new ArrayList<>();

    ReviewView(Lesson lesson, Tiles tiles, Consumer<Moment> tryAgain) {
        super(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        setOpaque(false);
        setFocusable(true);
        Widgets.named(this, Text.get("review.keysHelp"));
        this.lesson = lesson;
        Moment first = lesson.moments().stream().findFirst().orElseGet(() -> lesson.momentOf(1));
        detail = new MomentView(first, tiles, tryAgain);
        graph = new GraphView(lesson.overview().graph(), lesson.review().errors(), this::showBrick);
        JLabel figures = Widgets.label(
                lesson.figures().stream()
                        .map(each -> each.name() + " " + each.value())
                        .collect(Collectors.joining("  ·  ")),
                "");
        figures.setToolTipText(Text.get("review.accuracy.tip"));
        graphPart = Widgets.column(2, figures, graph.withLegend());

        String evidence = String.join(" ", lesson.overview().story());
        String words = (lesson.advice().evidence() + " " + evidence).strip();
        add(
                Widgets.column(
                        0, Summaries.explained(lesson.advice().tip(), "heading"), Summaries.explained(words, "muted")),
                BorderLayout.NORTH);
        add(Widgets.headed(Widgets.GAP / 2, chooser(), Widgets.card(detail)));
        add(graphPart, BorderLayout.SOUTH);

        Keys.bind(this, "LEFT", () -> detail.step(-1));
        Keys.bind(this, "RIGHT", () -> detail.step(1));
        Keys.bind(this, "UP", () -> showNextMoment(-1));
        Keys.bind(this, "DOWN", () -> showNextMoment(1));
        Keys.bind(this, "PAGE_UP", () -> showBrick(shown().number() - 1));
        Keys.bind(this, "PAGE_DOWN", () -> showBrick(shown().number() + 1));
        Keys.bindFocused(this, "ENTER", () -> {
            if (shown().verdict().grade().isError()) {
                tryAgain.accept(shown());
            }
        });
        show(first);
    }

    /** Returns a button for each moment, and two that go from brick to brick. The keys do the same, so none takes the focus. */
    private JComponent chooser() {
        for (Moment moment : lesson.moments()) {
            JButton button =
                    Widgets.button(Text.get("review.moment", moment.number(), moment.label()), () -> show(moment));
            momentButtons.add(Widgets.styled(button, "segment"));
        }
        List<JButton> browse = List.of(
                Widgets.named(
                        Widgets.tool("review.previous", () -> showBrick(shown().number() - 1)),
                        Text.get("review.previous.name")),
                Widgets.named(
                        Widgets.tool("review.next", () -> showBrick(shown().number() + 1)),
                        Text.get("review.next.name")));
        for (List<JButton> buttons : List.of(momentButtons, browse)) {
            buttons.forEach(button -> {
                button.setFocusable(false);
                button.setToolTipText(Text.get("review.keysHelp"));
            });
        }
        return Widgets.spread(
                Widgets.line(momentButtons.toArray(Component[]::new)), Widgets.line(browse.toArray(Component[]::new)));
    }

    Moment shown() {
        return detail.moment();
    }

    private void showNextMoment(int by) {
        List<Moment> moments = lesson.moments();
        int index = moments.indexOf(shown());
        if (!moments.isEmpty()) {
            show(moments.get(index < 0 ? 0 : Math.floorMod(index + by, moments.size())));
        }
    }

    private void showBrick(int number) {
        show(lesson.momentOf(Math.max(1, Math.min(lesson.review().verdicts().size(), number))));
    }

    private void show(Moment moment) {
        detail.show(moment);
        graph.choose(moment.number());
        for (int i = 0; i < momentButtons.size(); i++) {
            momentButtons.get(i).setSelected(lesson.moments().get(i).number() == moment.number());
        }
    }

    @Override
    public void doLayout() {
        graphPart.setVisible(getHeight() >= UIScale.scale(MIN_HEIGHT_FOR_GRAPH));
        super.doLayout();
    }
}
