package wellplayed.tetris.coach;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.search.Bitboard;
import wellplayed.text.Resources;
import wellplayed.text.Text;

/** Renders a review as one self-contained HTML page, with SVG pictures and no script. */
public final class ReviewPage {
    private static final int GRAPH_WIDTH = 800;
    private static final int GRAPH_HEIGHT = 140;
    private static final int GRAPH_MARGIN = 8;

    private final StringBuilder html = new StringBuilder();

    /** Starts the anchors of the game that is being added, so that the games of a match do not share any. */
    private String anchor = "";

    private ReviewPage(Mode mode) {
        String title = Text.get("review.titleOf", Text.of("mode", mode));
        add("<!DOCTYPE html><html lang='en'><head><meta charset='utf-8'><title>%s</title>", title);
        add("<meta name='viewport' content='width=device-width, initial-scale=1'><link rel='icon' href='data:,'>");
        html.append("<style>\n").append(Resources.text("review.css")).append("</style></head><body>\n");
        add("<h1>%s</h1>", title);
    }

    public static String of(Review review) {
        ReviewPage page = new ReviewPage(review.mode());
        page.addGame(review);
        return page.finish();
    }

    /** Returns one page for several games. It opens with a link to each, and with the remarks. Internal. */
    public static String of(List<Chapter> games, List<String> remarks) {
        ReviewPage page = new ReviewPage(games.get(0).review().mode());
        page.add("<section>");
        for (int i = 0; i < games.size(); i++) {
            page.add("<p><a href='#g%d'>%s</a></p>", i + 1, games.get(i).summary());
        }
        remarks.forEach(remark -> page.add("<p class='muted'>%s</p>", remark));
        page.add("</section>");
        for (int i = 0; i < games.size(); i++) {
            page.anchor = "g" + (i + 1);
            page.add("<h1 id='%s'>%s</h1>", page.anchor, games.get(i).title());
            page.addGame(games.get(i).review());
        }
        return page.finish();
    }

    private void addGame(Review review) {
        addSummary(review);
        addSection("review.differences", review.differenceSentences());
        addGraph(review);
        add("<section><h2>%s</h2>", Text.get(review.errors().isEmpty() ? "review.flawless" : "review.keyMoments"));
        review.keyMoments().forEach(this::addKeyMoment);
        add("</section>");
        review.errors().forEach(this::addError);
        addTerms(review);
    }

    private String finish() {
        add("<footer>%s</footer></body></html>", Text.get("review.opinion"));
        return html.toString();
    }

    private String anchorOf(BrickReview note) {
        return anchor + "b" + note.turn().number();
    }

    private void addSummary(Review review) {
        String label = Text.get("review.accuracy");
        add("<section class='figures'><p><b class='accuracy'>%.1f</b>%s</p>", review.accuracy(), label);
        for (Grade grade : Grade.values()) {
            add("<p><b class='%s'>%d</b>%s</p>", grade.id(), review.count(grade), Text.of("grade", grade));
        }
        add("<p><b>%d</b>%s</p></section>", review.extraKeys(), Text.get("review.extraKeys"));
    }

    private void addGraph(Review review) {
        double[] heights = review.graph();
        IntToDoubleFunction x = index -> (2.0 * index + 1) * GRAPH_WIDTH / (2 * heights.length);
        IntToDoubleFunction y = index -> (1 - heights[index]) * GRAPH_HEIGHT;
        add(
                "<section><h2>%1$s</h2><svg class='graph' role='img' aria-label='%1$s'"
                        + " viewBox='-%4$d -%4$d %2$d %3$d'><polyline points='",
                Text.get("review.graph"),
                GRAPH_WIDTH + 2 * GRAPH_MARGIN,
                GRAPH_HEIGHT + 2 * GRAPH_MARGIN,
                GRAPH_MARGIN);
        IntStream.range(0, heights.length).forEach(i -> add("%.1f,%.1f", x.applyAsDouble(i), y.applyAsDouble(i)));
        add("'/>");
        for (BrickReview note : review.errors()) {
            int index = note.turn().number() - 1;
            add(
                    "<a href='#%s'><circle class='%s' cx='%.1f' cy='%.1f' r='5'><title>%s</title></circle></a>",
                    anchorOf(note), note.grade().id(), x.applyAsDouble(index), y.applyAsDouble(index), note.heading());
        }
        add("</svg></section>");
    }

    private void addKeyMoment(BrickReview note) {
        String grade = note.grade().id();
        String sentence = note.verdict().sentence();
        add("<p><a class='%s' href='#%s'>%s</a> %s</p>", grade, anchorOf(note), note.heading(), sentence);
    }

    private void addError(BrickReview note) {
        Verdict verdict = note.verdict();
        String grade = note.grade().id();
        add("<section id='%s'><h2 class='%s'>%s</h2>", anchorOf(note), grade, note.heading());
        add("<p>%s</p><div class='boards'>", verdict.sentence());
        Diagram.of(verdict).forEach(this::addDiagram);
        add("</div><p class='muted'>%s</p></section>", Text.get("review.keys", verdict.keys()));
    }

    /** Explains the terms that the errors' sentences and keys use. */
    private void addTerms(Review review) {
        List<Term> terms = Term.in(review.errors().stream()
                .map(note -> note.verdict().sentence() + " " + note.verdict().keys())
                .collect(Collectors.joining(" ")));
        addSection("review.terms", terms.stream().map(Term::explanation).toList());
    }

    /** Adds a section of notes under a heading, unless there are none. */
    private void addSection(String headingKey, List<String> notes) {
        if (!notes.isEmpty()) {
            add("<section><h2>%s</h2>", Text.get(headingKey));
            notes.forEach(note -> add("<p class='muted'>%s</p>", note));
            add("</section>");
        }
    }

    private void addDiagram(Diagram diagram) {
        int top = diagram.rows() - 1;
        add(
                "<figure><figcaption>%1$s</figcaption><svg role='img' aria-label='%1$s' viewBox='0 0 %2$d %3$d'>",
                diagram.caption(), Bitboard.WIDTH, diagram.rows());
        addCells("stack", top, diagram.stackCells().stream());
        for (int i = 0; i < diagram.bricks().size(); i++) {
            List<Cell> cells = diagram.bricks().get(i).cells();
            addCells(diagram.bricks().get(i).shape().name(), top, cells.stream());
            for (Cell cell : diagram.bricks().size() > 1 ? cells : List.<Cell>of()) {
                add("<text x='%d.5' y='%d.72'>%d</text>", cell.x(), top - cell.y(), i + 1);
            }
        }
        for (Cell hole : diagram.holes()) {
            add("<path class='hole' d='M%d.3 %d.3l.4 .4m0-.4l-.4 .4'/>", hole.x(), top - hole.y());
        }
        add("</svg></figure>");
    }

    private void addCells(String style, int top, Stream<Cell> cells) {
        Stream<String> squares = cells.map(cell -> "M" + cell.x() + " " + (top - cell.y()) + "h.94v.94h-.94z");
        add("<path class='%s' d='%s'/>", style, squares.collect(Collectors.joining()));
    }

    /** Appends a formatted line of markup. String arguments are HTML-escaped. */
    @FormatMethod
    private void add(String markup, Object... values) {
        Object[] escaped = Arrays.stream(values)
                .map(value -> value instanceof String text ? escape(text) : value)
                .toArray();
        html.append(String.format(Locale.ROOT, markup, escaped)).append('\n');
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("'", "&#39;");
    }

    /** One game on a page of several. Internal. */
    public record Chapter(String title, Review review) {
        /** Returns the title with the game's accuracy. */
        public String summary() {
            return Text.get("tetrio.review.accuracy", title, review.accuracy());
        }
    }
}
