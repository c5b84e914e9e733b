package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wellplayed.json.Json;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.SaveFile;
import wellplayed.text.Errors;
import wellplayed.text.Text;

@Command(
        name = "encode",
        description = "Writes a saved game, or pages in JSON, as a fumen.",
        footer = "  wellplayed tetris fumen encode monday.wpgame")
final class FumenEncodeCommand extends ReportCommand {
    private static final int MAX_MEGABYTES = 32;

    @Parameters(paramLabel = "FILE", description = "A saved game, or {\"pages\":[...]} as 'decode --json' prints it.")
    Path file = Path.of("");

    FumenEncodeCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        try {
            String fumen = Saves.open(file, () -> encode(SafeFiles.readText(file, MAX_MEGABYTES)));
            report(Map.of("fumen", fumen), List.of(fumen));
        } catch (IllegalArgumentException e) {
            throw new IOException(Text.get("error.fumen.cannotEncode", file, e.getMessage()), e);
        }
    }

    /** Tells pages from a save by their text, so that a broken file gets the message of its own kind. */
    private String encode(String text) throws IOException {
        Json.requireFewValues(text);
        if (text.contains("\"pages\"")) {
            return Fumen.encode(PagesJson.parse(text));
        } else if (text.isBlank()
                || text.contains("\"format\"")
                || file.toString().endsWith("." + SaveFile.EXTENSION)) {
            return Fumen.ofGame(SaveFile.parse(text));
        }
        throw Errors.io("error.fumen.unknownFile");
    }
}
