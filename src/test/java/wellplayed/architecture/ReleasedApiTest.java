package wellplayed.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Fails when anything that a release offered to Java programs is gone. Each file in {@code src/test/resources/api} lists
 * what one release offered, one fact a line, and never changes.
 */
class ReleasedApiTest {
    @ParameterizedTest
    @ValueSource(strings = "release-1.txt")
    void everythingThatWasReleasedIsStillThere(String release) throws IOException {
        List<String> promised = Files.readAllLines(Path.of("src/test/resources/api", release));
        assertThat(promised).isNotEmpty();
        assertThat(missing(promised)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wellplayed.tetris.game.NoSuchClass: void start()",
                "wellplayed.tetris.game.FallingBrick: is a java.lang.Object",
                "wellplayed.tetris.game.TetrisGame: void tick()",
                "wellplayed.tetris.game.TetrisGame: long getScore()",
                "wellplayed.tetris.game.TetrisGame: static void newGame()",
                "wellplayed.tetris.game.TetrisGame: DOWN = 7",
                "wellplayed.tetris.game.Tally: can be extended"
            })
    void aMemberThatIsGoneHiddenOrChangedIsNoticed(String fact) {
        assertThat(missing(List.of(fact))).containsExactly(fact);
    }

    private static List<String> missing(List<String> promised) {
        Map<String, Set<String>> byClass = new HashMap<>();
        return promised.stream()
                .filter(line -> {
                    String[] parts = line.split(": ", 2);
                    return !byClass.computeIfAbsent(parts[0], ReleasedApiTest::factsOf)
                            .contains(parts[1]);
                })
                .toList();
    }

    /** Returns what a class offers today, in the form of the lists. A class that is gone or hidden offers nothing. */
    static Set<String> factsOf(String className) {
        Set<String> facts = new TreeSet<>();
        try {
            Class<?> type = Class.forName(className, false, ReleasedApiTest.class.getClassLoader());
            if (Modifier.isPublic(type.getModifiers())) {
                addTypeFacts(type, facts);
                addMembers(type, facts);
            }
        } catch (ClassNotFoundException | IllegalAccessException e) {
            facts.clear();
        }
        return facts;
    }

    /** A program that extends a class, or implements an interface, breaks if that gains an abstract method. */
    private static void addTypeFacts(Class<?> type, Set<String> facts) {
        for (Class<?> parent = type.getSuperclass(); parent != null; parent = parent.getSuperclass()) {
            facts.add("is a " + parent.getName());
        }
        Stream.of(type.getInterfaces()).forEach(parent -> facts.add("is a " + parent.getName()));
        if (!Modifier.isFinal(type.getModifiers())) {
            facts.add("can be extended");
            facts.add("abstract methods "
                    + Stream.of(type.getMethods())
                            .filter(method -> Modifier.isAbstract(method.getModifiers()))
                            .map(Method::getName)
                            .sorted()
                            .toList());
        }
    }

    /** The compiler copies a constant's value into the programs that use it, so the value is promised too. */
    private static void addMembers(Class<?> type, Set<String> facts) throws IllegalAccessException {
        Stream.<Executable[]>of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getMethods())
                .flatMap(Stream::of)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .forEach(member -> facts.add(signature(member, member.toGenericString())));
        for (Field field : type.getFields()) {
            facts.add(signature(field, field.toGenericString()));
            if (field.getDeclaringClass() == type && field.getType() == int.class) {
                facts.add(field.getName() + " = " + field.get(null));
            }
        }
    }

    private static String signature(Member member, String declaration) {
        return declaration
                .replaceAll("\\b(public|final|abstract|default) ", "")
                .replace(member.getDeclaringClass().getName() + ".", "")
                .replace(",", ", ");
    }
}
