package wellplayed.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void everyKeyThatTheCodeNamesIsInTheBundle() throws IOException {
        Set<String> keys = Text.keys();
        String groups = keys.stream().map(key -> key.split("\\.")[0]).distinct().collect(Collectors.joining("|"));
        Pattern named = Pattern.compile("\"((?:" + groups + ")\\.[\\w.]*\\w)\"");
        List<String> used = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".java")).toList()) {
                named.matcher(Files.readString(file)).results().forEach(match -> used.add(match.group(1)));
            }
        }
        used.removeIf(name -> keys.stream().anyMatch(key -> key.equals(name) || key.startsWith(name + ".")));
        assertThat(used).as("the names that are files, and not keys").containsOnly("review.css");
    }

    @Test
    void aCountOfOneTakesTheSingular() {
        assertThat(Stream.of(0, 1, 1000).map(count -> Text.get("history.count", count)))
                .containsExactly("0 games", "1 game", "1,000 games");
        assertThat(Text.get("error.well.width", 1, 3, 10)).isEqualTo("Row 3 of the board has 1 cell, and needs 10");
    }

    /** FaceUp's own package compiles without the bundle. The other messages are for programmers, or are never shown. */
    @Test
    void noMessageForThePlayerIsWrittenInTheCode() throws IOException {
        Pattern literal = Pattern.compile("new (IllegalArgument|IO|EOF|SQL|TypeConversion)Exception\\(\\s*\"");
        List<String> writers = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(path ->
                            Files.isRegularFile(path) && !path.getParent().endsWith("faceup"))
                    .toList()) {
                if (literal.matcher(Files.readString(file)).find()) {
                    writers.add(file.getFileName().toString());
                }
            }
        }
        assertThat(writers)
                .containsExactlyInAnyOrder(
                        "Edit.java",
                        "BotController.java",
                        "SystemLine.java",
                        "OpenerFile.java",
                        "Piece.java",
                        "Task.java");
    }
}
