package wellplayed.tetris.review;

import java.util.List;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Term;
import wellplayed.tetris.coach.Verdict;
import wellplayed.text.Text;

/**
 * Writes reviews into a {@link Document}. A whole review is its {@code overview}, which needs no grades and so can be
 * read while the coach works, then its {@code findings}, and then the {@link #key}.
 */
public final class Report {
    private final Document document;
    private final boolean showsEveryPiece;

    /** The sentences so far, in which the key looks for terms to explain. */
    private final StringBuilder words = new StringBuilder();

    /** With {@code showsEveryPiece}, the pieces that are no chosen moment follow in full. */
    public Report(Document document, boolean showsEveryPiece) {
        this.document = document;
        this.showsEveryPiece = showsEveryPiece;
    }

    public void overview(Overview overview) {
        document.figures(overview.figures());
        overview.story().forEach(this::paragraph);
    }

    /** Writes the players' figures and how each round ended. {@code remarks} are about the games that are missing. */
    public void overview(MatchOverview match, List<String> remarks) {
        table(match.figures());
        section(
                "matchReview.rounds",
                match.rounds().stream().map(match::storyOf).toList());
        section("matchReview.refused", remarks);
    }

    public void findings(Findings findings) {
        advice(findings);
        findings.moments().forEach(this::moment);
        if (!findings.overview().turns().isEmpty()) {
            document.graph(findings.overview().graph(), findings.review().errors());
        }
        findings.overview().sprint().ifPresent(times -> times.tables().forEach(this::table));
        document.heading(Text.get("review.grades"));
        document.figures(findings.grades());
        section("review.differences", findings.overview().differences());
        if (showsEveryPiece) {
            findings.others().map(Moment::of).forEach(this::moment);
        } else {
            List<List<String>> rows = findings.others()
                    .filter(verdict -> verdict.grade().isError())
                    .map(Report::rowOf)
                    .toList();
            table(Table.of("review.others", "review.others.columns", rows));
        }
    }

    private static List<String> rowOf(Verdict error) {
        return List.of(
                error.turn().number() + " " + error.turn().placement().shape(),
                Text.of("grade", error.grade()),
                error.cost().describe(),
                error.sentence());
    }

    /** Writes the advice for a match, and then a chapter for each of its games. */
    public void findings(MatchFindings match) {
        advice(match);
        for (MatchOverview.Side side : match.overview().sides()) {
            match.findingsOf(side)
                    .ifPresent(findings -> document.chapter(side.title(), () -> {
                        overview(findings.overview());
                        findings(findings);
                    }));
        }
    }

    public void advice(Findings findings) {
        advice(Text.get("review.advice"), findings.advice());
    }

    /** Writes each player's advice and grades, and where each round turned. */
    public void advice(MatchFindings match) {
        for (String player : match.overview().players()) {
            advice(Text.get("matchReview.advice", player), match.adviceFor(player));
        }
        table(match.grades());
        List<String> turningPoints = match.overview().rounds().stream()
                .flatMap(round ->
                        match.causeOf(round).map(cause -> match.overview().headingOf(round) + ". " + cause).stream())
                .toList();
        section("matchReview.turningPoints", turningPoints);
    }

    private void advice(String heading, Advice advice) {
        document.heading(heading);
        note(advice.tip());
        document.lead(advice.tip());
        paragraph(advice.evidence());
    }

    public void moment(Moment moment) {
        document.heading(moment);
        paragraph(moment.sentence());
        moment.cost().ifPresent(this::paragraph);
        moment.streak().ifPresent(this::paragraph);
        document.lines(moment);
        moment.frames().map(Frame::result).forEach(this::note);
        paragraph(moment.keys());
    }

    /** Ends a document by explaining its marks, and the terms that it has used. */
    public void key() {
        List<Term> terms = Term.in(words.toString());
        section(
                "review.legend",
                Stream.concat(document.legend().stream(), Stream.of(Text.get("review.opinion")))
                        .toList());
        section("review.terms", terms.stream().map(Term::explanation).toList());
    }

    private void section(String headingKey, List<String> paragraphs) {
        if (!paragraphs.isEmpty()) {
            document.heading(Text.get(headingKey));
            paragraphs.forEach(this::paragraph);
        }
    }

    private void table(Table table) {
        if (!table.rows().isEmpty()) {
            table.rows().forEach(row -> row.forEach(this::note));
            document.table(table);
        }
    }

    private void paragraph(String text) {
        note(text);
        document.paragraph(text);
    }

    private void note(String text) {
        words.append(text).append('\n');
    }
}
