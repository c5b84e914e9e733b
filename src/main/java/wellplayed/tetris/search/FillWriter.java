package wellplayed.tetris.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;

/** Writes the source of every {@link UnrolledFill}. The build saves and compiles it. Internal. */
public final class FillWriter {
    public static final String FILE_NAME = UnrolledFill.CATALOGUE + ".java";

    private static final String CATALOGUE = """
            // Written by FillWriter. Change that class, and not this file.
            package wellplayed.tetris.search;

            final class %s {
                static UnrolledFill named(String name) {
                    switch (name) {
            %s            default: throw new IllegalArgumentException(name);
                    }
                }
            %s}
            """;

    private static final String FILL = """

            private static final class Fill%d extends UnrolledFill {
                @Override
                int run(long filled0, long filled1, long wanted, long[] free, long[] reached, long[] locks) {
            %s    }
            }
            """;

    private static final int INDENT = 4;

    private FillWriter() {}

    /** Returns the text of {@link #FILE_NAME}. Fills that come out the same, as many do, are written once. */
    public static String source() {
        List<String> bodies = new ArrayList<>();
        StringBuilder cases = new StringBuilder();
        for (RotationSystem system : RotationSystem.values()) {
            for (Shape shape : Shape.ALL) {
                for (BitLayout layout : UnrolledFill.LAYOUTS) {
                    for (boolean halfTurns : List.of(false, true)) {
                        String body = new FillCode(shape, layout, system, halfTurns).statements();
                        if (!bodies.contains(body)) {
                            bodies.add(body);
                        }
                        String name = UnrolledFill.nameOf(shape, layout, system, halfTurns);
                        cases.append(FillCode.format(
                                "            case \"%s\": return new Fill%d();\n", name, bodies.indexOf(body)));
                    }
                }
            }
        }
        String fills = IntStream.range(0, bodies.size())
                .mapToObj(i -> FillCode.format(FILL, i, bodies.get(i).indent(2 * INDENT))
                        .indent(INDENT))
                .collect(Collectors.joining());
        return FillCode.format(CATALOGUE, UnrolledFill.CATALOGUE, cases, fills);
    }
}
