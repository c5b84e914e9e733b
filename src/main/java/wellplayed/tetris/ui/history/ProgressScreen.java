package wellplayed.tetris.ui.history;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import wellplayed.frame.FileDialogs;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.records.CsvExport;
import wellplayed.tetris.records.GameHistory;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** Shows the lifetime totals, and charts results, accuracy, PPS and KPP over time, for one mode at a time. */
public final class ProgressScreen extends TitledScreen {
    private final GameHistory history;
    private final FileDialogs files;
    private final JPanel totals = Widgets.clear(new BorderLayout());
    private final JPanel charts = Widgets.clear(new BorderLayout());
    private Mode mode = Progress.MODES.get(0);

    public ProgressScreen(Navigator navigator, GameHistory history, FileDialogs files) {
        super(navigator, Text.get("progress.title"));
        this.history = history;
        this.files = files;
        setContent(Widgets.headed(Widgets.GAP, totals, charts));
    }

    /** Shows the mode in which the player last completed a game. */
    @Override
    public void onShow() {
        navigator.tasks().inDatabase(history::totals, sums -> Widgets.replaceContent(totals, TotalsView.of(sums)));
        navigator.tasks().inDatabase(history::latestProgress, this::showFirst);
        navigator.tasks().compute(Plots::warmUp, image -> {});
    }

    /** Lets the charts be painted before the tools are made, because a program's first drop-down is slow to make. */
    private void showFirst(Progress progress) {
        show(progress);
        SwingUtilities.invokeLater(this::showTools);
    }

    private void showTools() {
        JComboBox<String> modes = Widgets.choice(
                Text.get("history.mode"),
                Progress.MODES,
                mode,
                choice -> Text.of("mode", choice),
                choice -> navigator.tasks().inDatabase(() -> history.progress(choice), this::show));
        setTools(modes, Widgets.button(Text.get("chart.export"), this::export));
    }

    private void show(Progress progress) {
        mode = progress.mode();
        Widgets.replaceContent(charts, progress.points().isEmpty() ? emptyMessage() : charts(progress));
    }

    private JComponent emptyMessage() {
        return Widgets.card(Widgets.centredLabel(Text.get("progress.empty", Text.of("mode", mode)), "muted"));
    }

    public static JComponent charts(Progress progress) {
        ProgressCharts charts = new ProgressCharts(progress);
        JPanel cards = Widgets.clear(new GridLayout(0, 1, 0, UIScale.scale(Widgets.GAP)));
        cards.add(card(charts.result()));
        JPanel trends = Widgets.row(Widgets.GAP, card(charts.pace()), card(charts.keys()));
        cards.add(trends);
        JPanel footer = Widgets.clear(new BorderLayout());
        footer.add(Widgets.label(charts.caption(), "muted"));
        if (!progress.reviews().isEmpty() || !progress.oldReviews().isEmpty()) {
            JPanel accuracy = Widgets.clear(new BorderLayout());
            accuracy.add(card(progress.reviews().isEmpty() ? charts.oldAccuracy() : charts.accuracy()));
            trends.add(accuracy);
            if (!progress.reviews().isEmpty() && !progress.oldReviews().isEmpty()) {
                footer.add(methodSwitch(charts, accuracy), BorderLayout.EAST);
            }
        }
        return Widgets.footed(Widgets.GAP, cards, footer);
    }

    /** Returns a check box that swaps the chart of accuracy for that of the old method. */
    private static JCheckBox methodSwitch(ProgressCharts charts, JPanel place) {
        JCheckBox old = new JCheckBox(Text.get("progress.oldAccuracy"));
        old.setToolTipText(Text.get("progress.oldAccuracy.tip"));
        old.addActionListener(event ->
                Widgets.replaceContent(place, card(old.isSelected() ? charts.oldAccuracy() : charts.accuracy())));
        return old;
    }

    private static JComponent card(Chart chart) {
        return Widgets.card(new ChartView(chart));
    }

    private void export() {
        Mode chosen = mode;
        String name = Text.get("progress.fileName", chosen.id());
        navigator.tasks().inDatabase(() -> history.all(chosen), games -> {
            if (games.isEmpty()) {
                navigator.stage().notice(Text.get("progress.nothingToExport", Text.of("mode", chosen)));
            } else {
                files.save(name, "csv", file -> SafeFiles.write(file, CsvExport.of(games)));
            }
        });
    }
}
