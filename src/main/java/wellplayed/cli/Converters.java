package wellplayed.cli;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.text.Text;

/** Reads the values of options. Letter case and spaces around a value never matter. */
final class Converters {
    private Converters() {}

    static void register(CommandLine line) {
        line.registerConverter(int.class, Converters::parseInt)
                .registerConverter(Integer.class, Converters::parseInt)
                .registerConverter(long.class, Converters::parseLong)
                .registerConverter(Long.class, Converters::parseLong)
                .registerConverter(RuleSet.class, text -> choose(text, RuleSet.ALL, RuleSet::name))
                .registerConverter(Mode.class, text -> choose(text, List.of(Mode.values()), Mode::id));
    }

    private static int parseInt(String text) {
        long value = parseLong(text);
        if (value != (int) value) {
            throw new TypeConversionException(Text.get("error.cli.tooLarge", value));
        }
        return (int) value;
    }

    private static long parseLong(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new TypeConversionException(Text.get("error.cli.notWhole", text));
        }
    }

    private static <T> T choose(String text, List<T> choices, Function<T, String> naming) {
        String names = choices.stream().map(naming).collect(Collectors.joining(", "));
        return choices.stream()
                .filter(choice -> naming.apply(choice).equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(Text.get("error.cli.notChoice", text, names)));
    }
}
