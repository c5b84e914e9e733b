package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.tetris.review.MatchFindings;
import wellplayed.tetris.review.MatchOverview;
import wellplayed.tetris.review.MatchOverview.Side;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Shows one round of a match: how it was lost, and the players' graphs side by side. */
final class RoundCard extends JPanel {
    private final int round;
    private final List<Side> sides;
    private final List<GraphView> graphs = new ArrayList<>();
    private final Paragraph story;

    /** {@code open} is called with the game whose review the player asks for. */
    RoundCard(MatchOverview match, int round, Consumer<Side> open) {
        super(new BorderLayout());
        setOpaque(false);
        this.round = round;
        sides = match.sidesOf(round);
        story = Summaries.explained(match.defeatOf(round).orElse(""), "");
        story.setVisible(match.defeatOf(round).isPresent());
        JPanel players = Widgets.row(Widgets.WIDE_GAP);
        for (Side side : sides) {
            GraphView graph = new GraphView(side.overview().graph(), number -> open.accept(side));
            graphs.add(graph);
            JButton review = Widgets.named(Widgets.tool("review.title", () -> open.accept(side)), side.title());
            players.add(Widgets.headed(2, Widgets.spread(Widgets.label(side.player(), "accent"), review), graph));
        }
        JPanel words = Widgets.column(2, Widgets.label(match.headingOf(round), "heading"), story);
        add(Widgets.card(Widgets.column(Widgets.GAP, words, players)));
    }

    /** Adds the errors and the turning point of those of its games that have been graded. */
    void showGrades(MatchFindings match) {
        match.storyOf(round).ifPresent(text -> Tooltips.setText(story, text));
        for (int i = 0; i < sides.size(); i++) {
            GraphView graph = graphs.get(i);
            match.findingsOf(sides.get(i))
                    .ifPresent(findings -> graph.mark(findings.review().errors()));
        }
    }
}
