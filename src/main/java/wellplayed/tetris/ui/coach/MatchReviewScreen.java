package wellplayed.tetris.ui.coach;

import static java.util.Objects.requireNonNull;

import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.review.HtmlDocument;
import wellplayed.tetris.review.MatchFindings;
import wellplayed.tetris.review.MatchOverview;
import wellplayed.tetris.review.MatchOverview.Side;
import wellplayed.tetris.review.Overview;
import wellplayed.tetris.review.Table;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** Shows a match as a whole. The figures and the rounds appear at once, and the grades as the coach finds them. */
public final class MatchReviewScreen extends TitledScreen {
    private final ReviewScreen.Context context;
    private final List<MatchGame> games;
    private final JPanel summary = Widgets.column(0);
    private final Map<Integer, RoundCard> rounds = new HashMap<>();
    private final JButton export = Widgets.button(Text.get("history.export"), this::export);

    /** The ids of the games that have been graded, in their order. */
    private final List<LongSupplier> gameIds = new ArrayList<>();

    private MatchFindings match = new MatchFindings(new MatchOverview(List.of()), List.of());
    private Optional<ReviewProgress> progress = Optional.empty();

    /** The games must be in the order of their rounds. Any that cannot be reviewed is left out. */
    public MatchReviewScreen(ReviewScreen.Context context, List<MatchGame> games) {
        super(context.navigator(), Text.get("matchReview.title"));
        this.context = context;
        this.games = games.stream()
                .filter(each -> ReviewScreen.refusal(each.game()).isEmpty())
                .toList();
        export.setEnabled(false);
        setTools(export);
    }

    /** Goes on where it was interrupted, if the player has opened a round meanwhile. */
    @Override
    public void onShow() {
        if (games.isEmpty()) {
            setContent(Summaries.explained(Text.get("matchReview.empty"), ""));
        } else if (progress.isPresent()) {
            gradeNext(progress.get());
        } else {
            setContent(Widgets.centredLabel(Text.get("matchReview.replaying"), "heading"));
            navigator.tasks().compute(this::replayAll, this::begin);
        }
    }

    private MatchOverview replayAll() {
        return new MatchOverview(games.stream()
                .map(each -> new Side(each.round(), each.player(), Overview.of(each.game()), each.lead()))
                .toList());
    }

    private void begin(MatchOverview overview) {
        match = new MatchFindings(overview, List.of());
        JPanel cards = Widgets.column(Widgets.GAP, summary);
        for (int round : overview.rounds()) {
            RoundCard card = new RoundCard(overview, round, this::open);
            rounds.put(round, card);
            cards.add(card);
        }
        JComponent legend =
                GraphView.legendOf(overview.sides().get(0).overview().graph(), true);
        ReviewProgress bar = new ReviewProgress(navigator, context.archive().coachNotes(), overview.bricks());
        progress = Optional.of(bar);
        setContent(Widgets.footed(Widgets.GAP, Widgets.scrolling(cards), Widgets.column(Widgets.GAP, legend, bar)));
        showSummary();
        gradeNext(bar);
    }

    private void gradeNext(ReviewProgress bar) {
        List<Integer> numbers = match.overview().rounds();
        match.next().ifPresent(side -> {
            bar.setCaption(Text.get("matchReview.working", side.round(), numbers.get(numbers.size() - 1)));
            bar.grade(
                    games.get(gameIds.size()).attempt(), side.overview(), match.bricksGraded(), (findings, gameId) -> {
                        match = match.with(findings);
                        gameIds.add(gameId);
                        requireNonNull(rounds.get(side.round())).showGrades(match);
                        if (match.next().isPresent()) {
                            gradeNext(bar);
                        } else {
                            bar.setVisible(false);
                            export.setEnabled(true);
                            showSummary();
                        }
                    });
        });
    }

    private void showSummary() {
        Table figures = match.overview().figures();
        JPanel advice = Widgets.column(Widgets.WIDE_GAP);
        if (match.next().isPresent()) {
            advice.add(Summaries.explained(Text.get("matchReview.waiting"), "muted"));
        } else {
            figures = figures.followedBy(match.grades());
            for (String player : match.overview().players()) {
                advice.add(Summaries.advice(Text.get("matchReview.advice", player), match.adviceFor(player)));
            }
        }
        Widgets.replaceContent(summary, Widgets.card(Summaries.beside(Summaries.table(figures), advice)));
    }

    /** Opens one game's review. Back then returns to the control that opened it. */
    private void open(Side side) {
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof JButton button
                && rounds.values().stream().anyMatch(card -> card.isAncestorOf(button))) {
            setFirstFocus(button);
        }
        int index = match.overview().sides().indexOf(side);
        RoundScreen screen = new RoundScreen(context, games.get(index));
        match.findingsOf(side).ifPresent(findings -> screen.show(findings, gameIds.get(index)));
        navigator.open(screen);
    }

    private void export() {
        MatchFindings finished = match;
        context.export(() -> HtmlDocument.of(Text.get("matchReview.title"), false, report -> {
            report.overview(finished.overview(), List.of());
            report.findings(finished);
        }));
    }

    /**
     * The review of one game of the match. The navigator keeps only one screen of each class, so without a class of its
     * own this would close the review from which the match was opened, and the match with it.
     */
    private static final class RoundScreen extends ReviewScreen {
        RoundScreen(Context context, MatchGame game) {
            super(context, game.attempt(), Text.get("match.side", game.player(), game.round()));
        }

        @Override
        boolean offersMatch() {
            return false;
        }
    }
}
