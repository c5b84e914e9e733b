package wellplayed.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

@Command(
        name = "decode",
        description = "Shows a fumen's pages: each well, with the page's brick in small letters.",
        footer = "  wellplayed tetris fumen decode v115@vhERQJUGJKJJvMJTNJ")
final class FumenDecodeCommand extends ReportCommand {
    /** A stranger's comment must not steer the terminal. */
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    @Parameters(paramLabel = "FUMEN", description = "A fumen, or a link that holds one. Put it in quotes.")
    String fumen = "";

    FumenDecodeCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() {
        List<FumenPage> pages = fromArguments(() -> Fumen.decode(fumen));
        if (json) {
            report(PagesJson.fields(pages), List.of());
            return;
        }
        for (int i = 0; i < pages.size(); i++) {
            List<String> lines = new ArrayList<>(i == 0 ? List.of() : List.of(""));
            lines.add("Page " + (i + 1) + " of " + pages.size() + caption(pages.get(i)));
            lines.addAll(picture(pages.get(i)));
            terminal.out().println(String.join(System.lineSeparator(), lines));
        }
    }

    private static String caption(FumenPage page) {
        return page.comment().isEmpty()
                ? ""
                : ": " + CONTROL.matcher(page.comment()).replaceAll(" ");
    }

    private static List<String> picture(FumenPage page) {
        Well well = new Well(Setup.ROWS, Setup.COLS);
        well.fill(page.well());
        return StateReport.picture(
                well,
                page.brick().map(FumenPage.Brick::cells).orElse(List.of()),
                page.brick().map(brick -> brick.shape().letter()).orElse(' '),
                1);
    }
}
