package wellplayed.tetris.review;

import java.util.List;
import wellplayed.tetris.coach.Verdict;

/** A format that a {@link Report} can be written in. Since there is one report, all formats have the same content. */
public interface Document {
    /** Adds the part of a match's report that is about one game. {@code content} writes it into this document. */
    void chapter(String title, Runnable content);

    /** Begins a section. */
    void heading(String text);

    /** Begins the section of a moment. */
    default void heading(Moment moment) {
        heading(moment.heading());
    }

    void paragraph(String text);

    /** Adds the paragraph that matters most in its section. */
    default void lead(String text) {
        paragraph(text);
    }

    void figures(List<Figure> figures);

    void table(Table table);

    /** Adds a graph with its legend, and marks the errors on it. */
    void graph(Graph graph, List<Verdict> errors);

    /** Adds the pictures of a moment's lines. */
    void lines(Moment moment);

    /** Explains the marks on this format's boards. */
    List<String> legend();
}
