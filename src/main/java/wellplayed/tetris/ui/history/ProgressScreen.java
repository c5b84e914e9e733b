package wellplayed.tetris.ui.history;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.records.CsvExport;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.GameFiles;
import wellplayed.theme.Page;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** How the player's results, pace and keys have changed over time, for one ranked mode at a time. */
public final class ProgressScreen {
    private final Desk desk;
    private final JPanel content = Widgets.clear(new BorderLayout());
    private final JPanel chooser = Widgets.clear(new BorderLayout());
    private Mode mode = Mode.ranked().get(0);

    private ProgressScreen(Desk desk) {
        this.desk = desk;
    }

    /** Shows the screen, at the mode that was last completed. */
    public static void open(Desk desk, Runnable back) {
        ProgressScreen screen = new ProgressScreen(desk);
        desk.ask(keeper -> keeper.archive().history().latestProgress(), screen::begin);
        desk.stage().show(Page.titled(Text.get("progress.title"), screen.chooser, screen.content, back));
    }

    private void begin(Progress progress) {
        JComboBox<String> modes = Widgets.choice(
                Text.get("history.mode"),
                Mode.ranked(),
                progress.mode(),
                choice -> Text.of("mode", choice),
                choice -> desk.ask(keeper -> keeper.archive().history().progress(choice), this::show));
        JButton export = Widgets.button(Text.get("chart.export"), this::export);
        Widgets.replaceContent(chooser, Widgets.line(modes, export));
        show(progress);
    }

    private void show(Progress progress) {
        mode = progress.mode();
        Widgets.replaceContent(content, progress.points().isEmpty() ? nothing() : charts(new ProgressCharts(progress)));
    }

    private JComponent nothing() {
        JLabel text = Widgets.label(Text.get("progress.empty", Text.of("mode", mode)), "muted");
        text.setHorizontalAlignment(SwingConstants.CENTER);
        return Widgets.card(text);
    }

    static JComponent charts(ProgressCharts charts) {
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
        GameFiles.export(
                desk,
                Text.get("progress.fileName", chosen.id()),
                "csv",
                (keeper, file) -> SafeFiles.write(
                        file, CsvExport.of(keeper.archive().history().all(chosen))));
    }
}
