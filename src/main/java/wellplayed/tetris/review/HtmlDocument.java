package wellplayed.tetris.review;

import java.util.List;
import wellplayed.tetris.coach.Verdict;
import wellplayed.text.Resources;
import wellplayed.text.Text;

/** Writes a report as one self-contained HTML page, with SVG pictures and no script. */
public final class HtmlDocument implements Document {
    private final Markup body = new Markup();
    private final Svg svg = new Svg(body);
    private final String title;

    /** How many lines have been drawn. Each has its own group of radio buttons. */
    private int lines;

    private boolean hasChapter;

    private HtmlDocument(String title) {
        this.title = title;
    }

    public static String of(Lesson lesson) {
        HtmlDocument page = new HtmlDocument(
                Text.get("review.titleOf", Text.of("mode", lesson.overview().mode())));
        Report report = new Report(page);
        report.overview(lesson.overview());
        report.lesson(lesson);
        report.key(List.of(lesson));
        return page.finish();
    }

    /** Returns the page of a match. {@code remarks} are about the games that it lacks. */
    public static String of(MatchLesson match, List<String> remarks) {
        HtmlDocument page = new HtmlDocument(Text.get("matchReview.title"));
        Report report = new Report(page);
        report.match(match, remarks);
        report.key(match.sides().stream().map(MatchLesson.Side::lesson).toList());
        report.games(match);
        return page.finish();
    }

    private String finish() {
        Markup head = new Markup();
        head.add("<!DOCTYPE html><html lang='en'><head><meta charset='utf-8'><title>%s</title>", title);
        head.add("<meta name='viewport' content='width=device-width, initial-scale=1'><link rel='icon' href='data:,'>");
        Markup top = new Markup();
        top.add("</style></head><body><h1>%s</h1><section>", title);
        String page = head + "<style>\n" + Resources.text("review.css") + top + body;
        return page.replace("<section></section>", "") + "</section>" + (hasChapter ? "</details>" : "")
                + "</body></html>\n";
    }

    /** Each game of a match is folded, so that the page opens on the summary. */
    @Override
    public void chapter(String name) {
        body.add("</section>");
        if (hasChapter) {
            body.add("</details>");
        }
        hasChapter = true;
        body.add("<details><summary>%s</summary><section>", name);
    }

    @Override
    public void heading(String text) {
        body.add("</section>\n<section><h2>%s</h2>", text);
    }

    @Override
    public void paragraph(String text) {
        body.add("<p>%s</p>", text);
    }

    @Override
    public void figures(List<Figure> figures) {
        body.add("<div class='figures'>");
        figures.forEach(figure -> body.add("<p><b>%s</b>%s</p>", figure.value(), figure.name()));
        body.add("</div>");
    }

    @Override
    public void table(Table table) {
        heading(table.title());
        body.add("<table>");
        for (List<String> row : table.rows()) {
            body.add("<tr>");
            row.forEach(cell -> body.add("<td>%s</td>", cell));
            body.add("</tr>");
        }
        body.add("</table>");
    }

    @Override
    public void graph(Graph graph, List<Verdict> errors) {
        if (graph.bricks() > 0) {
            heading(graph.title());
            svg.graph(graph, errors);
        }
    }

    @Override
    public void lines(Moment moment) {
        body.add("<div class='lines'>");
        line(Text.get("review.played"), moment.played(), moment.rows());
        if (!moment.better().isEmpty()) {
            line(Text.get("review.better"), moment.better(), moment.rows());
        }
        body.add("</div>");
    }

    /** The style sheet shows only the frame that follows the checked radio button. */
    private void line(String caption, List<Frame> frames, int rows) {
        lines++;
        body.add("<div class='line'><h3>%s</h3>", caption);
        for (int i = 0; i < frames.size(); i++) {
            body.add("<input type='radio' name='l%1$d' id='l%1$d-%2$d'%3$s>", lines, i + 1, i == 0 ? " checked" : "");
            body.add("<label for='l%d-%2$d'>%2$d</label><figure>", lines, i + 1);
            svg.frame(frames.get(i), rows, Text.get("review.step", caption, i + 1, frames.size()));
            body.add("<figcaption>%s</figcaption></figure>", frames.get(i).result());
        }
        body.add("</div>");
    }

    @Override
    public List<String> legend() {
        return List.of(Text.get("legend.page.boards"), Text.get("legend.page.marks"));
    }
}
