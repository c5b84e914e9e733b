package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Term;
import wellplayed.tetris.coach.Verdict;
import wellplayed.text.Text;

/** Writes lessons into a {@link Document}, in the order in which they are read. */
public record Report(Document document) {
    /** Writes the part that needs no grades, and so can be read while the coach works. */
    public void overview(Overview overview) {
        document.figures(overview.figures());
        overview.story().forEach(document::paragraph);
    }

    /** Writes the rest of a game's lesson. */
    public void lesson(Lesson lesson) {
        advice(lesson);
        lesson.moments().forEach(this::moment);
        document.graph(lesson.overview().graph(), lesson.review().errors());
        lesson.overview().sprint().ifPresent(times -> times.tables().forEach(document::table));
        document.heading(Text.get("review.grades"));
        if (lesson.review().isLongEnoughForAccuracy()) {
            document.paragraph(Text.get("review.accuracyOf", lesson.review().accuracy()));
        }
        document.figures(lesson.grades());
        otherErrors(lesson);
        section("review.differences", lesson.overview().differences());
    }

    /** Writes the summary of a match. {@code remarks} are about the games that it lacks. */
    public void match(MatchLesson match, List<String> remarks) {
        document.table(match.comparison());
        match.players().forEach(player -> advice(Text.get("matchReview.advice", player), match.adviceFor(player)));
        for (int round : match.rounds()) {
            document.heading(match.headingOf(round));
            match.storyOf(round).ifPresent(document::paragraph);
        }
        section("matchReview.refused", remarks);
    }

    /** Writes the lesson of each game of a match. */
    public void games(MatchLesson match) {
        for (MatchLesson.Side side : match.sides()) {
            document.chapter(side.title());
            overview(side.lesson().overview());
            lesson(side.lesson());
        }
    }

    public void advice(Lesson lesson) {
        advice(Text.get("review.advice"), lesson.advice());
    }

    private void advice(String heading, Advice advice) {
        document.heading(heading);
        document.paragraph(advice.tip());
        document.paragraph(advice.evidence());
    }

    public void moment(Moment moment) {
        document.heading(moment.heading());
        document.paragraph(moment.sentence());
        moment.cost().ifPresent(document::paragraph);
        document.lines(moment);
        document.paragraph(moment.keys());
    }

    private void otherErrors(Lesson lesson) {
        List<List<String>> rows = new ArrayList<>(List.of(SprintTimes.header("review.others.columns")));
        for (Verdict error : lesson.review().errors()) {
            if (lesson.moments().stream()
                    .noneMatch(moment -> moment.number() == error.turn().number())) {
                String piece =
                        error.turn().number() + " " + error.turn().placement().shape();
                rows.add(List.of(
                        piece, Text.of("grade", error.grade()), error.cost().describe(), error.sentence()));
            }
        }
        if (rows.size() > 1) {
            document.table(new Table(Text.get("review.others"), rows));
        }
    }

    /** Ends a document by explaining its marks, and the terms that the lessons use. */
    public void key(List<Lesson> lessons) {
        section(
                "review.legend",
                Stream.concat(document.legend().stream(), Stream.of(Text.get("review.opinion")))
                        .toList());
        String words = lessons.stream()
                .flatMap(lesson -> Stream.concat(
                        Stream.of(lesson.advice().tip()),
                        lesson.moments().stream().map(moment -> moment.sentence() + " " + moment.keys())))
                .collect(Collectors.joining(" "));
        section("review.terms", Term.in(words).stream().map(Term::explanation).toList());
    }

    private void section(String headingKey, List<String> paragraphs) {
        if (!paragraphs.isEmpty()) {
            document.heading(Text.get(headingKey));
            paragraphs.forEach(document::paragraph);
        }
    }
}
