package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import wellplayed.tetris.review.Figure;
import wellplayed.tetris.review.Findings;
import wellplayed.tetris.review.Moment;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/**
 * Shows the {@link Findings} of a game with at least one brick: the advice, a tab for each moment and one for the
 * summary, and the graph. The view itself keeps the focus, and has a key for each of its buttons.
 */
final class ReviewView extends JPanel {
    /** Below this height the graph and the evidence for the advice are hidden, to leave room for the boards. */
    private static final int ROOMY_HEIGHT = 560;

    /** Below this width a tab has only its label or, if other tabs have the same, only its number. */
    private static final int ROOMY_WIDTH = 780;

    private final Findings findings;
    private final MomentView detail;
    private final JScrollPane summary;
    private final JPanel page = Widgets.clear(new BorderLayout());
    private final GraphView graph;
    private final JComponent graphPart;
    private final JComponent evidence;

    /** The tabs of the moments, in their order, and then that of the summary. */
    private final List<JButton> tabs = new ArrayList<>();

    ReviewView(Findings findings, JComponent facts, Tiles tiles, Routes routes, Consumer<Moment> tryAgain) {
        super(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        setOpaque(false);
        setFocusable(true);
        Widgets.named(this, Text.get("review.keysHelp"));
        this.findings = findings;
        Moment first = findings.moments().stream().findFirst().orElseGet(() -> findings.momentOf(1));
        detail = new MomentView(first, tiles, routes, this::showBrick, tryAgain);
        summary = Widgets.scrolling(facts);
        graph = new GraphView(findings.overview().graph(), this::showBrick);
        graph.mark(findings.review().errors());
        JLabel figures = Widgets.label(Figure.join(findings.figures(), "  ·  "), "");
        figures.setToolTipText(Text.get("review.accuracy.tip"));
        graphPart = Widgets.column(
                2, figures, graph, GraphView.legendOf(findings.overview().graph(), true));
        String story = String.join(" ", findings.overview().story());
        evidence = Summaries.explained((findings.advice().evidence() + " " + story).strip(), "muted");

        add(Widgets.column(0, Summaries.explained(findings.advice().tip(), "heading"), evidence), BorderLayout.NORTH);
        add(Widgets.headed(Widgets.GAP / 2, createTabs(), Widgets.card(page)));
        add(graphPart, BorderLayout.SOUTH);
        bindKeys();
        show(first);
        if (findings.overview().sprint().isPresent()) {
            showSummary();
        }
    }

    private JComponent createTabs() {
        for (Moment moment : findings.moments()) {
            tabs.add(Widgets.styled(Widgets.button(moment.label(), () -> show(moment)), "segment"));
        }
        tabs.add(Widgets.tool(
                findings.overview().sprint().isPresent() ? "review.times" : "review.summary", this::showSummary));
        tabs.forEach(tab -> tab.setFocusable(false));
        return Widgets.line(tabs.toArray(Component[]::new));
    }

    private void bindKeys() {
        bindPair("LEFT", "RIGHT", by -> {
            if (showsMoment()) {
                detail.step(by);
            }
        });
        bindPair("UP", "DOWN", this::changeTab);
        bindPair("PAGE_UP", "PAGE_DOWN", by -> {
            JScrollBar bar = summary.getVerticalScrollBar();
            if (!showsMoment() && bar.isVisible()) {
                bar.setValue(bar.getValue() + by * bar.getVisibleAmount());
            } else {
                showBrick(shown().number() + by);
            }
        });
        bindPair("HOME", "END", by -> showBrick(by * Integer.MAX_VALUE));
        Keys.bind(this, "ENTER", () -> {
            if (showsMoment()) {
                detail.tryAgain();
            }
        });
        Keys.bind(this, "L", () -> {
            if (showsMoment()) {
                detail.openLesson();
            }
        });
    }

    private void bindPair(String back, String forward, IntConsumer move) {
        Keys.bind(this, back, () -> move.accept(-1));
        Keys.bind(this, forward, () -> move.accept(1));
    }

    /** Returns the moment that is shown or, while the summary is, the one that was shown last. */
    Moment shown() {
        return detail.moment();
    }

    private boolean showsMoment() {
        return page.isAncestorOf(detail);
    }

    /** From a brick that has no tab, either direction leads to the first tab. */
    private void changeTab(int by) {
        int next = IntStream.range(0, tabs.size())
                .filter(index -> tabs.get(index).isSelected())
                .map(index -> Math.floorMod(index + by, tabs.size()))
                .findFirst()
                .orElse(0);
        tabs.get(next).doClick(0);
    }

    private void showBrick(int number) {
        show(findings.momentOf(Math.max(1, Math.min(findings.review().verdicts().size(), number))));
    }

    private void show(Moment moment) {
        detail.show(moment);
        graph.choose(moment.number());
        showPage(detail, findings.moments().indexOf(moment));
    }

    private void showSummary() {
        graph.choose(0);
        showPage(summary, tabs.size() - 1);
    }

    private void showPage(JComponent content, int tab) {
        if (!page.isAncestorOf(content)) {
            Widgets.replaceContent(page, content);
        }
        IntStream.range(0, tabs.size()).forEach(index -> tabs.get(index).setSelected(index == tab));
        requestFocusInWindow();
    }

    @Override
    public void doLayout() {
        boolean isHigh = getHeight() >= UIScale.scale(ROOMY_HEIGHT);
        graphPart.setVisible(isHigh);
        evidence.setVisible(isHigh);
        detail.showKeysHelp(isHigh);
        boolean isWide = getWidth() >= UIScale.scale(ROOMY_WIDTH);
        for (int i = 0; i < findings.moments().size(); i++) {
            Moment moment = findings.moments().get(i);
            String wide = Text.get("review.moment", moment.number(), moment.label());
            tabs.get(i).setText(isWide ? wide : Text.get("review.brick", moment.number()));
        }
        super.doLayout();
    }
}
