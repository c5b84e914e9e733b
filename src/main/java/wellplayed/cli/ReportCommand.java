package wellplayed.cli;

import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Option;
import wellplayed.json.Json;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.game.TetrisGame;

/** A command that prints its result as text, or as JSON with {@code --json}. */
abstract class ReportCommand extends BaseCommand {
    @Option(names = "--json", description = "Print the result as one JSON value.")
    boolean json;

    /** Prints {@code value} as JSON if {@code --json} was given, and {@code lines} otherwise. */
    final void report(Object value, List<String> lines) {
        (json ? List.of(Json.compact(value)) : lines).forEach(terminal().out()::println);
    }

    final void report(TetrisGame game) {
        report(StateReport.fields(game), StateReport.lines(game));
    }

    /** Formats text the same way in every locale. */
    @FormatMethod
    static String format(String pattern, Object... arguments) {
        return String.format(Locale.ROOT, pattern, arguments);
    }
}
