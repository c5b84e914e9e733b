package wellplayed.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The outside test data, which lies beside the checkout. A test that needs it is skipped where it is absent. */
public final class Cases {
    private static final Path FOLDER = Path.of("..", "shared", "cases");

    private Cases() {}

    public static String text(String name) throws IOException {
        Path file = FOLDER.resolve(name);
        assumeTrue(Files.exists(file), "Skipped: the outside cases are not at " + file);
        return Files.readString(file);
    }

    /** Returns a table's rows without its header. */
    public static List<String[]> table(String name) throws IOException {
        List<String[]> rows =
                text(name).lines().skip(1).map(line -> line.split("\t")).toList();
        assertThat(rows).isNotEmpty();
        return rows;
    }

    public static List<JsonObject> jsonLines(String name) throws IOException {
        List<JsonObject> cases = text(name)
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertThat(cases).isNotEmpty();
        return cases;
    }
}
