package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.coach.Reason;
import wellplayed.tetris.review.Moment;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/**
 * Shows one {@link Moment}. Its words are in a column at the left, so that the boards get the whole height. Both lines
 * are stepped through together.
 */
final class MomentView extends JPanel {
    private static final int WORDS_WIDTH = 236;

    private final Tiles tiles;
    private final JLabel brick = Widgets.centredLabel("", "heading");
    private final Paragraph judgement = new Paragraph("", "heading");
    private final Paragraph cost = new Paragraph("", "");
    private final Paragraph sentence = new Paragraph("", "");
    private final Paragraph streak = new Paragraph("", "muted");
    private final Paragraph keys = new Paragraph("", "muted");
    private final Paragraph keysHelp = new Paragraph(Text.get("review.keysHelp"), "muted");
    private final JPanel legend = Widgets.column(0);
    private final JPanel boards = Widgets.row(0);
    private final JButton back = Widgets.tool("review.stepBack", () -> step(-1));
    private final JButton forward = Widgets.tool("review.stepOn", () -> step(1));
    private final JButton retry;
    private final LessonLink lesson;
    private Moment moment;
    private List<Moment.Line> lines = List.of();
    private int rows;
    private int step;

    /** {@code showBrick} is called with the number of another brick that the player asks for. */
    MomentView(Moment first, Tiles tiles, Routes routes, IntConsumer showBrick, Consumer<Moment> tryAgain) {
        super(new BorderLayout(UIScale.scale(Widgets.GAP), 0));
        setOpaque(false);
        this.tiles = tiles;
        moment = first;
        retry = Widgets.primaryButton(Text.get("review.try"), () -> tryAgain.accept(moment()));
        lesson = new LessonLink(routes);
        Widgets.styled(lesson, "key");
        List.of(back, forward, retry, lesson).forEach(button -> button.setFocusable(false));
        cost.setToolTipText(Text.get("review.opinion"));

        JPanel header = Widgets.clear(new BorderLayout());
        header.add(arrow("review.previous", () -> showBrick.accept(moment().number() - 1)), BorderLayout.WEST);
        header.add(brick);
        header.add(arrow("review.next", () -> showBrick.accept(moment().number() + 1)), BorderLayout.EAST);
        judgement.addPropertyChangeListener("UI", event -> judgement.setForeground(GradeColors.of(moment)));
        JPanel words = Widgets.column(
                Widgets.GAP, Widgets.column(0, judgement, cost), sentence, Widgets.line(lesson), streak, keys, legend);
        JPanel footer = Widgets.column(Widgets.GAP, keysHelp, Widgets.line(back, forward, retry));
        JPanel side = Widgets.headed(Widgets.GAP, header, Widgets.footed(2, Widgets.scrolling(words), footer));
        side.setPreferredSize(new Dimension(UIScale.scale(WORDS_WIDTH), 0));
        add(side, BorderLayout.WEST);
        add(boards);
    }

    private static JComponent arrow(String key, Runnable action) {
        JButton button = Widgets.styled(Widgets.button(Text.get(key), action), "key");
        button.setFocusable(false);
        button.setToolTipText(Text.get(key + ".name"));
        return Widgets.named(button, Text.get(key + ".name"));
    }

    Moment moment() {
        return moment;
    }

    void showKeysHelp(boolean isShown) {
        keysHelp.setVisible(isShown);
    }

    /** Opens the moment as a puzzle, if it is an error. */
    void tryAgain() {
        if (retry.isVisible()) {
            retry.doClick(0);
        }
    }

    /** Opens the lesson that treats the moment, if it is an error. */
    void openLesson() {
        lesson.doClick(0);
    }

    void show(Moment next) {
        moment = next;
        lines = next.lines();
        rows = next.rows();
        step = 0;
        brick.setText(Text.get(
                "review.brickWithName", next.number(), next.verdict().turn().pieceName()));
        judgement.setText(next.judgement());
        judgement.setForeground(GradeColors.of(next));
        judgement.setToolTipText(Text.of("coach.grade", next.verdict().grade()));
        cost.setText(next.cost().orElse(""));
        cost.setVisible(next.cost().isPresent());
        lesson.setFault(next.verdict().reason().map(Reason::fault));
        retry.setVisible(next.verdict().grade().isError());
        Tooltips.setText(sentence, next.sentence());
        Tooltips.setText(streak, next.streak().orElse(""));
        streak.setVisible(next.streak().isPresent());
        Tooltips.setText(keys, next.keys());
        explainMarks();
        step(0);
    }

    /** Lists the marks that occur anywhere in the lines, so that the legend stays the same at every step. */
    private void explainMarks() {
        legend.removeAll();
        Legend.of(moment.frames().toList(), rows, tiles).forEach(legend::add);
    }

    /** Moves both lines on or back. The shorter one stays at its last placement. */
    void step(int by) {
        int last = lines.stream().mapToInt(line -> line.frames().size()).max().orElseThrow() - 1;
        step = Math.max(0, Math.min(last, step + by));
        back.setEnabled(step > 0);
        forward.setEnabled(step < last);
        boards.removeAll();
        for (Moment.Line line : lines) {
            int index = Math.min(step, line.frames().size() - 1);
            boards.add(new FrameView(line.frames().get(index), rows, line.captionOf(index), tiles));
        }
        revalidate();
        repaint();
    }
}
