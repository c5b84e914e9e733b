package wellplayed.tetris.review;

import java.util.List;
import java.util.stream.Stream;
import wellplayed.text.Text;

/** Some rows of text under a title and the names of their columns. */
public record Table(String title, List<String> columns, List<List<String>> rows) {
    /** Creates a table from the keys of its title and of its columns' names, which are separated by "|". */
    static Table of(String titleKey, String columnsKey, List<List<String>> rows) {
        return new Table(Text.get(titleKey), List.of(Text.get(columnsKey).split("\\|", -1)), rows);
    }

    /** Returns this table with the rows of another, which has the same columns, below its own. */
    public Table followedBy(Table other) {
        return new Table(
                title,
                columns,
                Stream.concat(rows.stream(), other.rows.stream()).toList());
    }

    /** Returns the names of the columns, and then the rows. */
    public List<List<String>> allRows() {
        return Stream.concat(Stream.of(columns), rows.stream()).toList();
    }
}
