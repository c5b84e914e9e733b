package wellplayed.tetris.ui.history;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.frame.FileDialogs;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.records.CsvExport;
import wellplayed.tetris.records.GameHistory;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.text.Text;
import wellplayed.widget.Page;
import wellplayed.widget.Widgets;

/** Charts the player's results, accuracy, pace and keys per brick over time, for one ranked mode at a time. */
public final class ProgressScreen implements Screen {
    private final Navigator navigator;
    private final GameHistory history;
    private final FileDialogs files;
    private final Page page;
    private final JPanel content = Widgets.clear(new BorderLayout());
    private final JPanel chooser = Widgets.clear(new BorderLayout());
    private Mode mode = Mode.ranked().get(0);

    public ProgressScreen(Navigator navigator, GameHistory history, FileDialogs files) {
        this.navigator = navigator;
        this.history = history;
        this.files = files;
        page = Page.titled(Text.get("progress.title"), chooser, content, navigator::back);
    }

    @Override
    public JComponent view() {
        return page;
    }

    /** Shows the ranked mode in which the player last completed a game. */
    @Override
    public void onShow() {
        navigator.tasks().onDisk(history::latestProgress, this::showFirst);
    }

    private void showFirst(Progress progress) {
        JComboBox<String> modes = Widgets.choice(
                Text.get("history.mode"),
                Mode.ranked(),
                progress.mode(),
                choice -> Text.of("mode", choice),
                choice -> navigator.tasks().onDisk(() -> history.progress(choice), this::show));
        JButton export = Widgets.button(Text.get("chart.export"), this::export);
        Widgets.replaceContent(chooser, Widgets.line(modes, export));
        show(progress);
    }

    private void show(Progress progress) {
        mode = progress.mode();
        Widgets.replaceContent(content, progress.points().isEmpty() ? emptyMessage() : charts(progress));
    }

    private JComponent emptyMessage() {
        return Widgets.card(Widgets.centredLabel(Text.get("progress.empty", Text.of("mode", mode)), "muted"));
    }

    public static JComponent charts(Progress progress) {
        ProgressCharts charts = new ProgressCharts(progress);
        int gap = UIScale.scale(Widgets.GAP);
        JPanel cards = Widgets.clear(new GridLayout(0, 1, 0, gap));
        Chart accuracy = charts.accuracy();
        cards.add(card(charts.result()));
        if (!accuracy.series().isEmpty()) {
            cards.add(card(accuracy));
        }
        cards.add(Widgets.row(Widgets.GAP, card(charts.pace()), card(charts.keys())));
        JPanel all = Widgets.clear(new BorderLayout(0, gap));
        all.add(cards);
        all.add(Widgets.label(charts.caption(), "muted"), BorderLayout.SOUTH);
        return all;
    }

    private static JComponent card(Chart chart) {
        return Widgets.card(new ChartView(chart));
    }

    private void export() {
        Mode chosen = mode;
        String name = Text.get("progress.fileName", chosen.id());
        files.save(name, "csv", file -> SafeFiles.write(file, CsvExport.of(history.all(chosen))));
    }
}
