package wellplayed.faceup.ui;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.PlayedHand;
import wellplayed.faceup.solver.Review;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/**
 * The whole of FaceUp, for any window to house. It deals the games, shows each on a {@link CardTable}, and stores the
 * results. It keeps its hand while it is out of sight, so its window must call {@link #endHand()} as it closes.
 */
public final class FaceUpPanel extends JPanel {
    private static final int MOST_FLIPS_OFFERED = 20;
    private static final Dimension LARGEST = new Dimension(1240, 900);

    private final Stage stage;
    private final Tasks tasks;
    private final Settings settings;
    private final FaceUpArchive archive;
    private final JPanel tableArea = Widgets.clear(new BorderLayout());
    private CardTable table;

    /** {@code tasks} must last as long as the panel, since a review may arrive while the player is elsewhere. */
    public FaceUpPanel(Path folder, Deal first, Stage stage, Tasks tasks, Settings settings) {
        super(new BorderLayout());
        this.stage = stage;
        this.tasks = tasks;
        this.settings = settings;
        archive = new FaceUpArchive(folder, stage::noticeOnce);
        setOpaque(false);
        add(Widgets.centred(tableArea, LARGEST));
        Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, "N", this::dealAgain);
        Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, "D", this::dealDaily);
        Keys.bind(this, WHEN_IN_FOCUSED_WINDOW, "L", this::showHistory);
        table = layTable(first);
    }

    /** Returns the buttons for the header above the panel: a new deal, the deal of the day, and the history. */
    public JComponent createTools() {
        return Widgets.line(
                tool("table.new", this::dealAgain),
                tool("table.daily", this::dealDaily),
                tool("table.history", this::showHistory));
    }

    private static JComponent tool(String textKey, Runnable action) {
        JComponent button = Widgets.tool(textKey, action);
        button.setToolTipText(Text.get(textKey + ".tip"));
        return button;
    }

    @Override
    public boolean requestFocusInWindow() {
        return table.requestFocusInWindow();
    }

    /** Ends the hand, and deals another with the same numbers of cards and flips. */
    public void dealAgain() {
        FaceUpRound round = table.deal().round();
        play(Deal.random(round.hand().size(), round.flips()));
    }

    public void askForHint() {
        table.askForHint();
    }

    /** Ends and stores the hand if the player has flipped a card or had a hint, so that no bad deal goes unrecorded. */
    public void endHand() {
        table.endIfBegun();
        tasks.write(archive::flush);
    }

    /** Deals the day's cards, unless they are being played already: a stray key must not end the one ranked try. */
    void dealDaily() {
        Deal shown = table.deal();
        if (shown.source() == Deal.Source.DAILY
                && shown.day().equals(Deal.today())
                && !shown.round().isOver()) {
            table.requestFocusInWindow();
        } else {
            play(Deal.daily(Deal.today()));
        }
    }

    void showHistory() {
        tasks.inDatabase(
                archive::history,
                games -> {
                    if (stage.isAncestorOf(this)) {
                        stage.open(HistorySheet.of(games));
                    }
                },
                stage::explainFailure);
    }

    private void play(Deal next) {
        endHand();
        table = layTable(next);
        stage.show(stage.screen()); // This closes any sheet, and gives the new table the focus.
    }

    private CardTable layTable(Deal deal) {
        int cards = deal.round().hand().size();
        int flips = deal.round().flips();
        JPanel counters = Widgets.line(
                counter("table.cards", cards, FaceUpRound.MAX_CARDS, chosen -> play(Deal.random(chosen, flips))),
                counter("table.flips", flips, MOST_FLIPS_OFFERED, chosen -> play(Deal.random(cards, chosen))));
        CardTable laid = new CardTable(deal, counters, tasks, this::store, this::dealAgain);
        Widgets.replaceContent(tableArea, laid);
        if (deal.source() == Deal.Source.DAILY) {
            // If the database cannot answer, the table goes on saying that only a first try is ranked.
            tasks.inDatabase(() -> archive.isRepeat(deal), laid::setRepeat, reason -> {});
        }
        return laid;
    }

    private static JComponent counter(String nameKey, int chosen, int most, Consumer<Integer> onChoice) {
        IntStream offered = IntStream.concat(IntStream.rangeClosed(1, most), IntStream.of(chosen));
        List<Integer> counts = offered.distinct().sorted().boxed().toList();
        String name = Text.get(nameKey);
        Consumer<Integer> onChange = count -> {
            if (count != chosen) {
                onChoice.accept(count);
            }
        };
        return Widgets.line(
                Widgets.label(name, "muted"), Widgets.choice(name, counts, chosen, String::valueOf, onChange));
    }

    /** Notes a game's state on the disk at once. A finished game then goes on to the database, with its review. */
    private void store(Deal deal, Supplier<Optional<Review>> review, boolean hinted) {
        PlayedHand game = PlayedHand.of(deal, hinted, settings.get(PlayerName.SETTING));
        tasks.write(() -> archive.note(game));
        if (deal.round().isOver()) {
            tasks.updateDatabase(() -> archive.record(game, review.get()), () -> {}, tasks::report);
        }
    }
}
