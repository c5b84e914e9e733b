package wellplayed.tetris.review;

import java.util.List;
import wellplayed.tetris.coach.Verdict;

/** A format that a {@link Report} can be written in. Since there is one report, all formats have the same content. */
public interface Document {
    /** Begins the part of a match's report that is about one game. */
    void chapter(String title);

    /** Begins a section. */
    void heading(String text);

    void paragraph(String text);

    void figures(List<Figure> figures);

    void table(Table table);

    /** Adds a graph, with a mark for each error. */
    void graph(Graph graph, List<Verdict> errors);

    /** Adds the pictures of a moment's lines. */
    void lines(Moment moment);

    /** Explains the marks that this format's pictures use. */
    List<String> legend();
}
