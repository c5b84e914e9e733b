package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wellplayed.json.Json;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.StateReport;
import wellplayed.text.Errors;
import wellplayed.text.Text;

@Command(
        name = "fumen",
        description = "Reads and writes fumen, the text in which players share boards.",
        footer = {
            "  wellplayed tetris fumen decode v115@vhERQJUGJKJJvMJTNJ",
            "  wellplayed tetris fumen encode monday.wpgame"
        },
        subcommands = {FumenCommand.Decode.class, FumenCommand.Encode.class})
final class FumenCommand extends BaseCommand {
    @Override
    void run() {
        throw usageError("error.fumen.noAction");
    }

    @Command(
            name = "decode",
            description = "Shows a fumen's pages: each board, with the page's piece in lower case.",
            footer = "  wellplayed tetris fumen decode v115@vhERQJUGJKJJvMJTNJ")
    static final class Decode extends ReportCommand {
        @Parameters(paramLabel = "FUMEN", description = "A fumen, or a link that contains one. Put it in quotes.")
        private String fumen = "";

        @Override
        void run() {
            List<FumenPage> pages = fromArguments(() -> Fumen.decode(fumen, terminal()::warn));
            if (json) {
                report(PagesJson.fields(pages), List.of());
                return;
            }
            for (int i = 0; i < pages.size(); i++) {
                List<String> lines = new ArrayList<>(i == 0 ? List.of() : List.of(""));
                String comment = pages.get(i).comment().replaceAll("\\R", " ");
                lines.add("Page " + (i + 1) + " of " + pages.size() + (comment.isEmpty() ? "" : ": " + comment));
                lines.addAll(picture(pages.get(i)));
                terminal().out().println(String.join(System.lineSeparator(), lines));
            }
        }

        private static List<String> picture(FumenPage page) {

            List<Cell> cells = page.brick().map(FumenPage.Brick::cells).orElse(List.of());
            char letter = page.brick().map(brick -> brick.shape().letter()).orElse(' ');
            return StateReport.picture(page.toWell(), cells, letter, 1);
        }
    }

    @Command(
            name = "encode",
            description = "Writes a saved game, or pages in JSON, as a fumen.",
            footer = "  wellplayed tetris fumen encode monday.wpgame")
    static final class Encode extends ReportCommand {
        private static final int MAX_MEGABYTES = 32;
        private static final Pattern PAGES_KEY = Pattern.compile("\"pages\"", Pattern.CASE_INSENSITIVE);

        @Parameters(
                paramLabel = "FILE",
                description = "A saved game, or {\"pages\":[...]} as 'decode --json' prints it.")
        private Path file = Path.of("");

        @Override
        void run() throws IOException {
            try {
                String fumen = Saves.open(file, () -> encode(SafeFiles.readText(file, MAX_MEGABYTES)));
                report(Map.of("fumen", fumen), List.of(fumen));
            } catch (IllegalArgumentException e) {
                throw new IOException(Text.get("error.fumen.cannotEncode", file, e.getMessage()), e);
            }
        }

        /** Guesses the kind of file before parsing it, so that a broken file gets that kind's error message. */
        private String encode(String text) throws IOException {
            Json.requireFewValues(text);
            if (PAGES_KEY.matcher(text).find()) {
                return Fumen.encode(PagesJson.parse(text, terminal()::warn));
            } else if (text.isBlank()
                    || text.contains("\"format\"")
                    || file.toString().endsWith("." + SaveFile.EXTENSION)) {
                return Fumen.ofGame(SaveFile.parse(text));
            }
            throw Errors.io("error.fumen.unknownFile");
        }
    }
}
