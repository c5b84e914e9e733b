package wellplayed.tetris.review;

import java.util.List;
import java.util.stream.Collectors;

/** A number with its name, such as "2.10" and "PPS". */
public record Figure(String name, String value) {
    /** Returns some figures as one line of text. */
    public static String join(List<Figure> figures, String separator) {
        return figures.stream().map(each -> each.name + " " + each.value).collect(Collectors.joining(separator));
    }
}
