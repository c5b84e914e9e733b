package wellplayed.tetris.ui.coach;

import java.awt.Component;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.review.HtmlDocument;
import wellplayed.tetris.review.Lesson;
import wellplayed.tetris.review.MatchLesson;
import wellplayed.tetris.review.MatchLesson.Side;
import wellplayed.tetris.review.Overview;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** Reviews every game of a match, and shows the match as a whole. The rounds appear as they are finished. */
public final class MatchReviewScreen extends TitledScreen {
    private final ReviewScreen.Context context;
    private final List<MatchGame> games;
    private final List<Side> sides = new ArrayList<>();
    private final Map<Side, LongSupplier> gameIds = new IdentityHashMap<>();
    private final JPanel summary = Widgets.column(Widgets.GAP);
    private final JPanel rounds = Widgets.column(Widgets.GAP);
    private final JPanel progress = Widgets.column(0);
    private final JButton export;

    /** The games must be in the order of their rounds. Any that cannot be reviewed is left out. */
    public MatchReviewScreen(ReviewScreen.Context context, List<MatchGame> games) {
        super(context.navigator(), Text.get("matchReview.title"));
        this.context = context;
        this.games = games.stream()
                .filter(each -> ReviewScreen.refusal(each.game()).isEmpty())
                .toList();
        export = Widgets.button(Text.get("history.export"), () -> {
            MatchLesson match = match();
            context.export(() -> HtmlDocument.of(match, List.of()));
        });
        export.setEnabled(false);
        setTools(export);
        setContent(
                Widgets.footed(Widgets.GAP, Widgets.scrolling(Widgets.column(Widgets.GAP, summary, rounds)), progress));
    }

    /** Goes on where it was interrupted, if the player has opened a round meanwhile. */
    @Override
    public void onShow() {
        reviewNext();
    }

    private MatchLesson match() {
        return new MatchLesson(List.copyOf(sides));
    }

    private void reviewNext() {
        if (sides.size() == games.size()) {
            progress.removeAll();
            progress.revalidate();
            export.setEnabled(!sides.isEmpty());
            return;
        }
        MatchGame next = games.get(sides.size());
        String caption = Text.get(
                "matchReview.working", next.round(), games.get(games.size() - 1).round());
        navigator
                .tasks()
                .compute(
                        () -> Overview.of(next.game()),
                        overview -> Widgets.replaceContent(
                                progress,
                                new ReviewProgress(
                                        navigator,
                                        context.archive().coachNotes(),
                                        Attempt.unranked(next.game()),
                                        caption,
                                        (review, gameId) -> add(
                                                new Side(next.round(), next.player(), Lesson.of(overview, review)),
                                                gameId),
                                        navigator::back)));
    }

    private void add(Side side, LongSupplier gameId) {
        sides.add(side);
        gameIds.put(side, gameId);
        if (sides.size() == games.size() || games.get(sides.size()).round() != side.round()) {
            MatchLesson match = match();
            Widgets.replaceContent(summary, summaryOf(match));
            rounds.add(roundCard(match, side.round()));
            rounds.revalidate();
        }
        reviewNext();
    }

    private static JComponent summaryOf(MatchLesson match) {
        JPanel advice = Widgets.column(Widgets.WIDE_GAP);
        match.players()
                .forEach(player ->
                        advice.add(Summaries.advice(Text.get("matchReview.advice", player), match.adviceFor(player))));
        return Widgets.card(Widgets.row(Widgets.WIDE_GAP, Summaries.table(match.comparison()), advice));
    }

    private JComponent roundCard(MatchLesson match, int round) {
        Component[] buttons = sides.stream()
                .filter(side -> side.round() == round)
                .map(side -> Widgets.named(
                        Widgets.button(Text.get("match.review", side.player()), () -> open(side)), side.title()))
                .toArray(Component[]::new);
        JPanel card = Widgets.column(
                2, Widgets.spread(Widgets.label(match.headingOf(round), "heading"), Widgets.line(buttons)));
        match.storyOf(round).ifPresent(story -> card.add(Summaries.explained(story, "")));
        return Widgets.card(card);
    }

    private void open(Side side) {
        String name = Text.get("match.side", side.player(), side.round());
        navigator.open(new ReviewScreen(context, side.lesson(), name, gameIds.getOrDefault(side, () -> 0)));
    }
}
