package wellplayed.cli;

import java.util.List;
import picocli.CommandLine.Option;
import wellplayed.json.Json;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.game.TetrisGame;

/** A command that prints a result, for people or as JSON. */
abstract class ReportCommand extends BaseCommand {
    @Option(names = "--json", description = "Print the result as one JSON value.")
    boolean json;

    ReportCommand(Terminal terminal) {
        super(terminal);
    }

    /** Prints the value as JSON if that was asked for, and else the lines. */
    final void report(Object value, List<String> lines) {
        (json ? List.of(Json.compact(value)) : lines).forEach(terminal.out()::println);
    }

    final void report(TetrisGame game) {
        report(StateReport.fields(game), StateReport.lines(game));
    }
}
