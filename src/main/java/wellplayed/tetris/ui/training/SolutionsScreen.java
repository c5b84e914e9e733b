package wellplayed.tetris.ui.training;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import wellplayed.task.Tasks;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.tetris.search.Solution;
import wellplayed.tetris.training.ClearSetup;
import wellplayed.tetris.training.Coverage;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;
import wellplayed.theme.Theme;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Shows how many of a setup's queues have a perfect clear, every distinct solution, and the queues that fail. */
final class SolutionsScreen extends TitledScreen {
    private static final Dimension SOLUTION_SIZE = new Dimension(156, 124);
    private static final Dimension QUEUE_SIZE = new Dimension(156, 26);
    private static final List<Movement> MOVEMENTS =
            List.of(Movement.SRS, Movement.of(RuleSet.MODERN), Movement.of(RuleSet.LEAGUE));

    private final Context context;
    private final ClearSetup setup;
    private final JLabel share = Widgets.label("", "heading");
    private final JCheckBox hold = Widgets.checkBox("panel.hold", true);
    private final JPanel body = Widgets.clear(new BorderLayout());
    private final JButton solutionsTab = Widgets.tool("clear.tab.solutions", () -> showTab(false));
    private final JButton failedTab = Widgets.tool("clear.tab.failed", () -> showTab(true));
    private final JButton copy = Widgets.button("", this::copy);
    private Movement movement = Movement.SRS;
    private Tasks search;
    private Optional<Coverage> coverage = Optional.empty();
    private List<Solution> solutions = List.of();

    /** Why there are no solutions to show: they are still being listed, or there are too many or none. */
    private String noSolutions = "";

    SolutionsScreen(Context context, ClearSetup setup) {
        super(context.navigator(), setup.name());
        this.context = context;
        this.setup = setup;
        search = navigator.tasks().scope();
        hold.addActionListener(event -> solve());
        JPanel movements = Widgets.segments(
                MOVEMENTS, movement, each -> Text.get("clear.movement." + MOVEMENTS.indexOf(each)), chosen -> {
                    movement = chosen;
                    solve();
                });
        setTools(copy);
        JPanel header = Widgets.column(
                Widgets.GAP, Widgets.spread(movements, hold), share, Widgets.line(solutionsTab, failedTab));
        setContent(Widgets.headed(Widgets.GAP, header, body));
        solutionsTab.setSelected(true);
        setFirstFocus(solutionsTab);
    }

    @Override
    public void onShow() {
        solve();
    }

    @Override
    public void onRemoved() {
        search.cancel();
    }

    /** The share comes first, since it is quick and is there even if the solutions are too many to list. */
    private void solve() {
        search.cancel();
        Tasks own = navigator.tasks().scope();
        search = own;
        share.setText(Text.get("pc.searching"));
        coverage = Optional.empty();
        showSolutions(List.of(), "");
        PerfectClear solver = setup.search(movement, hold.isSelected());
        Supplier<List<List<Shape>>> queues =
                () -> QueuePattern.parse(setup.pattern()).queues(solver.bricksUsable());
        Consumer<String> refuse = reason -> showSolutions(List.of(), reason + ".");
        Consumer<Coverage> list = found -> {
            coverage = Optional.of(found);
            share.setText(Text.get("pc.share", found.solved(), found.queues(), found.share(found.solved())));
            showSolutions(List.of(), Text.get("clear.listing"));
            own.compute(
                    Tasks.refusing(() -> Solution.allOf(solver, queues.get(), own::isCancelled)),
                    all -> showSolutions(all, Text.get("clear.noSolutions")),
                    refuse);
        };
        own.compute(
                Tasks.refusing(() -> Coverage.of(queues.get(), solver::exists, done -> !own.isCancelled())),
                list,
                reason -> {
                    share.setText(" ");
                    refuse.accept(reason);
                });
    }

    private void showSolutions(List<Solution> found, String otherwise) {
        solutions = found;
        noSolutions = otherwise;
        solutionsTab.setText(counted("clear.tab.solutions", found.size()));
        failedTab.setText(counted("clear.tab.failed", failed().size()));
        showTab(failedTab.isSelected());
    }

    private static String counted(String key, int count) {
        return count == 0 ? Text.get(key) : Text.get("clear.tab.count", Text.get(key), count);
    }

    private List<String> failed() {
        return coverage.map(Coverage::failed).orElse(List.of());
    }

    private void showTab(boolean showsFailed) {
        solutionsTab.setSelected(!showsFailed);
        failedTab.setSelected(showsFailed);
        copy.setText(Text.get(showsFailed ? "clear.copyQueues" : "clear.copyFumen"));
        copy.setEnabled(!(showsFailed ? failed() : solutions).isEmpty());
        JComponent content;
        if (copy.isEnabled()) {
            content = showsFailed
                    ? grid(failed(), QUEUE_SIZE, queue -> Widgets.centredLabel(queue, ""))
                    : grid(solutions, SOLUTION_SIZE, this::pictureOf);
        } else {
            content = new Paragraph(
                    showsFailed && coverage.isPresent() ? Text.get("clear.noneFail") : noSolutions, "muted");
        }
        Widgets.replaceContent(body, content);
    }

    private JComponent pictureOf(Solution solution) {
        StackView picture = new StackView(context.tiles());
        picture.show(solution.arrangement().picture());
        String covered = coverage.orElseThrow().share(solution.queues());
        return Widgets.named(
                Widgets.padded(Widgets.footed(0, picture, Widgets.centredLabel(covered, "")), Widgets.GAP / 2),
                covered);
    }

    /** Returns a scrolling grid that paints only the items in view. The arrow keys move through it. */
    private <T> JComponent grid(List<T> items, Dimension size, Function<T, JComponent> render) {
        DefaultListModel<T> model = new DefaultListModel<>();
        model.addAll(items);
        JList<T> list =
                Widgets.named(new JList<>(model), (failedTab.isSelected() ? failedTab : solutionsTab).getText());
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setFixedCellWidth(UIScale.scale(size.width));
        list.setFixedCellHeight(UIScale.scale(size.height));
        list.setBackground(Theme.colors().background());
        list.setCellRenderer((source, item, index, selected, focused) -> {
            JComponent cell = render.apply(item);
            cell.setBackground(Theme.colors().line());
            cell.setOpaque(focused);
            return cell;
        });
        return Widgets.scrolling(list);
    }

    private void copy() {
        Coverage found = coverage.orElseThrow();
        List<Solution> all = solutions;
        boolean showsFailed = failedTab.isSelected();
        navigator
                .tasks()
                .compute(
                        Tasks.refusing(() -> showsFailed ? String.join("\n", found.failed()) : found.fumenOf(all)),
                        context.copy());
    }
}
