package wellplayed.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void everyKeyThatTheCodeNamesIsInTheBundle() throws IOException {
        Set<String> keys = ResourceBundle.getBundle("wellplayed.text").keySet();
        String groups = keys.stream().map(key -> key.split("\\.")[0]).distinct().collect(Collectors.joining("|"));
        Pattern named = Pattern.compile("\"((?:" + groups + ")\\.[\\w.]*\\w)\"");
        List<String> used = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\W(ui|theme)\\W.*java"))
                    .toList()) {
                named.matcher(Files.readString(file)).results().forEach(match -> used.add(match.group(1)));
            }
        }
        assertThat(used)
                .isNotEmpty()
                .allMatch(name -> keys.stream().anyMatch(key -> key.equals(name) || key.startsWith(name + ".")));
    }
}
