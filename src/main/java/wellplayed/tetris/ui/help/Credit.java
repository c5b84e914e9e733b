package wellplayed.tetris.ui.help;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import wellplayed.text.Resources;

/**
 * An entry of {@code NOTICES.txt}: the program itself, or a library that is built into it.
 *
 * @param licences the SPDX identifiers of all the licences that apply
 * @param source the address of its source code, or empty
 * @param jars the Maven artifact ids of the jars that it comes in
 * @param texts the names of its files in the resource folder {@code licences}
 */
public record Credit(
        String name, List<String> licences, String about, String source, List<String> jars, List<String> texts) {

    /** Returns the entries of the file that {@code --notices} prints. */
    static List<Credit> all() {
        return parse(Resources.text("NOTICES.txt"));
    }

    /** Reads the blocks that follow the opening paragraph. Each is a name above indented lines of "Key: value". */
    public static List<Credit> parse(String notices) {
        return Stream.of(notices.strip().split("\\n\\n", -1))
                .skip(1)
                .map(Credit::parseBlock)
                .toList();
    }

    private static Credit parseBlock(String block) {
        // A line that is indented further continues the one before it.
        List<String> lines = block.replaceAll("\\n {3,}", " ").lines().toList();
        Map<String, String> fields = new HashMap<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] field = line.split(":", 2);
            fields.put(field[0].strip(), field[1].strip());
        }
        return new Credit(
                lines.get(0),
                items(fields.getOrDefault("Licence", "")),
                fields.getOrDefault("About", ""),
                fields.getOrDefault("Source", ""),
                items(fields.getOrDefault("Jars", "")),
                items(fields.getOrDefault("Texts", "")));
    }

    private static List<String> items(String list) {
        return list.isEmpty() ? List.of() : List.of(list.split(", *", -1));
    }
}
