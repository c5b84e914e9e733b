package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.coach.BrickReview;
import wellplayed.tetris.coach.Diagram;
import wellplayed.tetris.coach.Grade;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** A review that has at least one brick: its figures, its graph, and one error at a time. */
final class ReviewView extends JPanel {
    /** In a lower window the graph gives way to the wells. */
    private static final int LEAST_HEIGHT_FOR_GRAPH = 480;

    private final List<BrickReview> errors;
    private final Tiles tiles;
    private final WorthGraph graph;
    private final JComponent graphCard;
    private final JLabel heading = Widgets.label("", "heading");
    private final Paragraph sentence = new Paragraph("", "");
    private final Paragraph keys = new Paragraph("", "muted");
    private final JPanel wells = Widgets.row(Widgets.GAP);
    private final JButton next = tool(Text.get("review.next"), () -> step(1));
    private int shown;

    ReviewView(Review review, Tiles tiles, Consumer<BrickReview> tryAgain) {
        super(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        setOpaque(false);
        this.tiles = tiles;
        errors = review.errors();
        graph = new WorthGraph(review, this::show);
        graphCard = Widgets.column(0, Widgets.label(Text.get("review.graph"), "muted"), graph);
        add(Widgets.card(Widgets.column(Widgets.GAP, figures(review), graphCard)), BorderLayout.NORTH);
        if (errors.isEmpty()) {
            add(Widgets.card(Widgets.centredLabel(Text.get("review.flawless"), "title")));
            return;
        }
        JPanel detail = Widgets.clear(new BorderLayout(0, UIScale.scale(Widgets.GAP / 2)));
        JPanel tools = Widgets.line(
                tool(Text.get("review.previous"), () -> step(-1)),
                next,
                Widgets.primaryButton(Text.get("review.try"), () -> tryAgain.accept(errors.get(shown))));
        detail.add(Widgets.column(2, Widgets.spread(heading, tools), sentence), BorderLayout.NORTH);
        detail.add(wells);
        detail.add(keys, BorderLayout.SOUTH);
        add(Widgets.card(detail));
        add(moments(review), BorderLayout.SOUTH);
        Keys.bind(this, "LEFT", () -> step(-1));
        Keys.bind(this, "RIGHT", () -> step(1));
        show(review.keyMoments().get(0));
    }

    private static JComponent figures(Review review) {
        JPanel counts = Widgets.row(Widgets.GAP);
        for (Grade grade : Grade.values()) {
            JLabel count = Widgets.label(Text.number(review.count(grade)), "title");
            count.setForeground(GradeColors.of(grade));
            counts.add(Widgets.column(0, count, Widgets.label(Text.of("grade", grade), "muted")));
        }
        counts.add(Widgets.figure(Text.get("review.extraKeys"), Text.number(review.extraKeys())));
        JLabel accuracy = Widgets.label(Text.get("review.percent", review.accuracy()), "title");
        accuracy.setForeground(Theme.colors().accent());
        JPanel all = Widgets.clear(new BorderLayout(UIScale.scale(Widgets.PADDING), 0));
        all.add(Widgets.column(0, accuracy, Widgets.label(Text.get("review.accuracy"), "muted")), BorderLayout.WEST);
        all.add(counts);
        return all;
    }

    private JComponent moments(Review review) {
        return Widgets.line(Stream.concat(
                        Stream.of(Widgets.label(Text.get("review.keyMoments"), "muted")),
                        review.keyMoments().stream()
                                .map(note -> tool(
                                        Text.get("review.brick", note.turn().number()), () -> show(note))))
                .toArray(Component[]::new));
    }

    private static JButton tool(String text, Runnable action) {
        return Widgets.styled(Widgets.button(text, action), "segment");
    }

    Optional<BrickReview> shownError() {
        return errors.stream().skip(shown).findFirst();
    }

    private void step(int by) {
        show(errors.get(Math.floorMod(shown + by, errors.size())));
    }

    private void show(BrickReview note) {
        shown = errors.indexOf(note);
        graph.choose(note);
        heading.setText(note.heading());
        heading.setForeground(GradeColors.of(note.grade()));
        sentence.setText(note.verdict().sentence());
        keys.setText(Text.get("review.keys", note.verdict().keys()));
        wells.removeAll();
        Diagram.of(note.verdict()).forEach(diagram -> wells.add(new DiagramView(diagram, tiles)));
        revalidate();
        repaint();
    }

    @Override
    public void doLayout() {
        graphCard.setVisible(getHeight() >= UIScale.scale(LEAST_HEIGHT_FOR_GRAPH) || errors.isEmpty());
        super.doLayout();
    }

    @Override
    public boolean requestFocusInWindow() {
        return next.requestFocusInWindow();
    }
}
