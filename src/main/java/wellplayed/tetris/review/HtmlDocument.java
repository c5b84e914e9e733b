package wellplayed.tetris.review;

import java.util.List;
import java.util.function.Consumer;
import wellplayed.tetris.coach.Verdict;
import wellplayed.text.Resources;
import wellplayed.text.Text;

/** Writes a report as one self-contained HTML page, with SVG pictures and no script. */
public final class HtmlDocument implements Document {
    private final Markup body = new Markup();
    private final Svg svg = new Svg(body);

    /** How many lines have been drawn. Each has its own group of radio buttons. */
    private int lines;

    private HtmlDocument() {}

    /** Returns the page of a game's whole review. */
    public static String of(Findings findings) {
        return of(findings.overview().title(), false, report -> {
            report.overview(findings.overview());
            report.findings(findings);
        });
    }

    /** Returns a page with what {@code content} writes, followed by the key. */
    public static String of(String title, boolean showsEveryPiece, Consumer<Report> content) {
        HtmlDocument page = new HtmlDocument();
        Report report = new Report(page, showsEveryPiece);
        page.body.add("</style></head><body><h1>%s</h1><section>", title);
        content.accept(report);
        report.key();
        page.body.add("</section></body></html>\n");

        Markup head = new Markup();
        head.add("<!DOCTYPE html><html lang='en'><head><meta charset='utf-8'><title>%s</title>", title);
        head.add("<meta name='viewport' content='width=device-width, initial-scale=1'>");
        head.add("<link rel='icon' href='data:,'><style>\n");
        return head + Resources.text("review.css") + page.body.toString().replace("<section></section>", "");
    }

    /** Each game of a match is folded, so that the page opens on the summary. */
    @Override
    public void chapter(String title, Runnable content) {
        body.add("</section>\n<details><summary>%s</summary><section>", title);
        content.run();
        body.add("</section></details><section>");
    }

    @Override
    public void heading(String text) {
        body.add("</section>\n<section><h2>%s</h2>", text);
    }

    @Override
    public void heading(Moment moment) {
        String style = moment.kind() == Moment.Kind.SLOW
                ? "time"
                : moment.verdict().grade().id();
        body.add("</section>\n<section><h2 class='%s'>%s</h2>", style, moment.heading());
    }

    @Override
    public void paragraph(String text) {
        body.add("<p>%s</p>", text);
    }

    @Override
    public void lead(String text) {
        body.add("<p class='lead'>%s</p>", text);
    }

    @Override
    public void figures(List<Figure> figures) {
        body.add("<div class='figures'>");
        figures.forEach(figure -> body.add("<p>%s <b>%s</b></p>", figure.name(), figure.value()));
        body.add("</div>");
    }

    @Override
    public void table(Table table) {
        heading(table.title());
        body.add("<table><tr>");
        table.columns().forEach(name -> body.add("<th>%s</th>", name));
        for (List<String> row : table.rows()) {
            body.add("</tr><tr>");
            row.forEach(cell -> body.add("<td>%s</td>", cell));
        }
        body.add("</tr></table>");
    }

    @Override
    public void graph(Graph graph, List<Verdict> errors) {
        heading(graph.title());
        svg.graph(graph, errors);
    }

    @Override
    public void lines(Moment moment) {
        body.add("<div class='lines'>");
        moment.lines().forEach(line -> line(line, moment.rows()));
        body.add("</div>");
    }

    /** The style sheet shows only the frame that follows the checked radio button. */
    private void line(Moment.Line line, int rows) {
        lines++;
        body.add("<div class='line'><h3>%s</h3>", line.name());
        for (int i = 0; i < line.frames().size(); i++) {
            Frame frame = line.frames().get(i);
            body.add("<input type='radio' name='l%1$d' id='l%1$d-%2$d'%3$s>", lines, i + 1, i == 0 ? " checked" : "");
            body.add("<label for='l%d-%2$d'>%2$d</label><figure>", lines, i + 1);
            svg.frame(frame, rows, line.captionOf(i));
            body.add("<figcaption>%s</figcaption></figure>", frame.result());
        }
        body.add("</div>");
    }

    @Override
    public List<String> legend() {
        return List.of(Text.get("legend.page.boards"), Text.get("legend.page.marks"));
    }
}
