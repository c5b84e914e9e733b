package wellplayed.faceup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the brief's classes as a student would: with no library, and with ASCII as the system's encoding. */
class PlainJavacTest {
    private static final Path SOURCE = Path.of("src/main/java/wellplayed/faceup");

    @TempDir
    Path classes;

    private void compile(Stream<Path> files) {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String folder = classes.toString();
        String[] arguments = Stream.concat(
                        Stream.of("-encoding", "ascii", "-cp", folder, "-d", folder), files.map(Path::toString))
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments))
                .as("%s", messages)
                .isZero();
        assertThat(messages.toString(UTF_8)).isEmpty();
    }

    private List<String> run(String name) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process program = new ProcessBuilder(java, "-cp", classes.toString(), "wellplayed.faceup." + name).start();
        program.getOutputStream().close();
        return program.inputReader().lines().toList();
    }

    @Test
    void theWholePackageCompilesAndPlays() throws IOException {
        try (Stream<Path> files = Files.list(SOURCE)) {
            compile(files.filter(Files::isRegularFile));
        }
        assertThat(run("FaceUpGame")).contains("Number of flips left: 5", "Your score: 0");
    }

    @Test
    void theCardAndTheHandNeedOnlyTheDealerAndTryThemselves() throws IOException {
        compile(Stream.of("FaceUpCard", "FaceUpHand", "CardDealer").map(name -> SOURCE.resolve(name + ".java")));
        assertThat(run("FaceUpCard")).contains("Ace of Hearts: 11 points, red", "King of Spades: 10 points, black");
        assertThat(run("FaceUpHand"))
                .contains(
                        "King of Hearts | Ace of Clubs | FACE-DOWN  (face up -1, face down 2)",
                        "Best possible score: 12");
    }
}
