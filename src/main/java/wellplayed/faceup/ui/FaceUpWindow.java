package wellplayed.faceup.ui;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.solver.Review;
import wellplayed.frame.Crashes;
import wellplayed.frame.Frames;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.text.Text;
import wellplayed.theme.Appearance;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Page;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** FaceUp's window. It deals the games, shows each on a {@link CardTable}, and stores the results. */
public final class FaceUpWindow extends JFrame implements CardTable.Listener {
    private static final Dimension SIZE = new Dimension(920, 740);
    private static final int MOST_FLIPS_OFFERED = 20;

    static {
        Theme.install();
    }

    private final Stage stage = new Stage();
    private final Tasks tasks = new Tasks(SwingUtilities::invokeLater, stage::cannotSave);
    private final Settings settings;
    private final FaceUpArchive archive;
    private final JPanel tableArea = Widgets.clear(new BorderLayout());
    private final JPanel choices = Widgets.clear(new BorderLayout());
    private CardTable table;
    private Deal deal;

    /** Makes a window that loads its own settings from the data folder. */
    public FaceUpWindow(Path folder, Deal first) {
        this(folder, first, Optional.empty());
    }

    /** Makes a window that uses the {@code shared} settings of another window, or loads its own if that is empty. */
    public FaceUpWindow(Path folder, Deal first, Optional<Settings> shared) {
        super(Text.get("table.title"));
        settings = shared.orElseGet(() -> new Settings(folder, stage::noticeOnce, tasks::write));
        if (shared.isEmpty()) {
            Appearance.follow(settings);
        }

        archive = new FaceUpArchive(folder, stage::noticeOnce);
        deal = first;
        table = new CardTable(first, tasks, this);
        stage.show(createScreen());
        setJMenuBar(createMenus());
        Frames.setUp(this, stage, SIZE);
        Crashes.saveAtEnd(this, folder, tasks, () -> table.leave());
        Crashes.guard(this, stage, folder, () -> {});
        showTable();
    }

    private JComponent createScreen() {
        JPanel buttons = Widgets.line(
                Widgets.button(Text.get("table.new"), this::dealAgain),
                Widgets.button(Text.get("table.daily"), this::dealDaily),
                Widgets.button(Text.get("table.history"), this::showHistory));
        return new Page(Widgets.headed(Widgets.GAP, Widgets.spread(choices, buttons), tableArea), () -> table);
    }

    private JMenuBar createMenus() {
        JMenuBar bar = new JMenuBar();
        bar.add(Keys.menu(
                "menu.game",
                Keys.item("table.new", KeyStroke.getKeyStroke("N"), this::dealAgain),
                Keys.item("table.daily", KeyStroke.getKeyStroke("D"), this::dealDaily),
                Keys.item("table.history", KeyEvent.VK_L, this::showHistory),
                Keys.item("button.close", KeyEvent.VK_W, this::dispose)));
        return bar;
    }

    @Override
    public void dealAgain() {
        play(Deal.random(deal.round().hand().size(), deal.round().flips()));
    }

    private void dealDaily() {
        play(Deal.daily(Deal.today()));
    }

    private void play(Deal next) {
        table.leave();
        deal = next;
        table = new CardTable(next, tasks, this);
        showTable();
    }

    private void showTable() {
        int cards = deal.round().hand().size();
        int flips = deal.round().flips();
        JPanel counters = Widgets.line(
                counter("table.cards", cards, FaceUpRound.MAX_CARDS, chosen -> play(Deal.random(chosen, flips))),
                counter("table.flips", flips, MOST_FLIPS_OFFERED, chosen -> play(Deal.random(cards, chosen))));
        Widgets.replaceContent(choices, counters);
        Widgets.replaceContent(tableArea, table);
        boolean daily = deal.source() == Deal.Source.DAILY;
        setTitle(daily ? Text.get("table.dailyTitle", deal.day()) : Text.get("table.title"));
        stage.show(stage.screen());
    }

    private static JComponent counter(String nameKey, int chosen, int most, Consumer<Integer> onChoice) {
        IntStream offered = IntStream.concat(IntStream.rangeClosed(1, most), IntStream.of(chosen));
        List<Integer> counts = offered.distinct().sorted().boxed().toList();
        String name = Text.get(nameKey);
        return Widgets.line(
                Widgets.label(name, "muted"), Widgets.choice(name, counts, chosen, String::valueOf, onChoice));
    }

    @Override
    public void finished(Deal played, Supplier<Optional<Review>> review, boolean hinted) {
        String name = settings.get(PlayerName.SETTING);
        tasks.write(() -> archive.record(played, review.get(), hinted, name));
    }

    private void showHistory() {
        tasks.onDisk(archive::history, games -> stage.open(HistorySheet.of(games)), stage::explainFailure);
    }
}
