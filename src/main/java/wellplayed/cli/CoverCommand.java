package wellplayed.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.training.Coverage;
import wellplayed.tetris.training.Target;

@Command(
        name = "cover",
        description = "Finds the share of a pattern's queues that can build an opener, or a fumen's coloured shape.",
        footer = {
            "  wellplayed tetris cover --opener \"DT cannon\" --mirror",
            "  wellplayed tetris cover v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH --pattern \"*p7\" --failed"
        })
final class CoverCommand extends ReportCommand {
    @Parameters(arity = "0..1", paramLabel = "FUMEN", description = "The shape, on one page or many.")
    private @Nullable String fumen;

    @Option(names = "--opener", paramLabel = "NAME", description = "The first bag of an opener in the book.")
    private @Nullable String opener;

    @Option(names = "--second-bag", description = "The opener with its second bag.")
    private boolean secondBag;

    @Option(names = "--mirror", description = "Accept the mirror image too.")
    private boolean mirror;

    @Mixin
    private PatternOptions patterns = new PatternOptions();

    @Override
    void run() throws IOException {
        Target target = fromArguments(this::readTarget).on(mirror ? Target.Side.EITHER : Target.Side.AS_DRAWN);
        if (patterns.given() > 1) {
            throw usageError("error.cover.pattern");
        } else if (patterns.given() == 0 && !target.fitsInABag()) {
            throw usageError("error.cover.bags");
        }
        List<List<Shape>> queues = patterns.queues(this, target.bricks() + (patterns.hasHold() ? 1 : 0));
        Coverage coverage =
                PatternOptions.cover(terminal(), queues, target.isBuiltBy(patterns.movement(), patterns.hasHold()));
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        List<String> lines = new ArrayList<>();
        patterns.describe(coverage, "cover.share", fields, lines);
        report(fields, lines);
    }

    private Target readTarget() {
        String name = opener;
        if (fumen != null && name == null) {
            return Target.ofFumen(Fumen.decode(fumen, terminal()::warn));
        } else if (fumen != null || name == null) {
            throw usageError("error.cover.target");
        }
        return Target.openerNames().stream()
                .filter(name.strip()::equalsIgnoreCase)
                .map(found -> Target.ofOpener(found, secondBag))
                .findFirst()
                .orElseThrow(() -> usageError("error.cover.opener", name, String.join(", ", Target.openerNames())));
    }
}
