package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.tetrio.RefusedGame;
import wellplayed.tetris.tetrio.TetrioFile;
import wellplayed.text.Errors;
import wellplayed.text.Text;

@Command(
        name = "verify",
        description = "Plays a saved game or a TETR.IO replay through, and checks it against its recorded result.",
        footer = {"  wellplayed tetris verify monday.wpgame", "  wellplayed tetris verify match.ttrm"})
final class VerifyCommand extends ReportCommand {
    @Parameters(paramLabel = "FILE", description = "The saved game, or a .ttr or .ttrm file.")
    private Path file = Path.of("");

    @Override
    void run() throws IOException {
        if (TetrioFile.isReplay(file)) {
            verify(Saves.loadReplay(file));
            return;
        }
        report(Saves.load(file));
        if (!json) {
            terminal().out().println("The moves give the recorded result.");
        }
    }

    private void verify(ImportedReplay replay) throws IOException {
        List<String> lines = new ArrayList<>();
        for (ImportedGame game : replay.games()) {
            lines.add(describe(game));
            game.warnings().forEach(warning -> lines.add(Text.get("tetrio.verify.warning", warning)));
        }
        replay.refused().forEach(game -> lines.add(game.describe()));
        int refused = replay.refused().size();
        if (refused == 0) {
            lines.add(Text.get("tetrio.verify.agrees", replay.games().size()));
        }
        report(new Verified(replay.games().stream().map(Totals::of).toList(), replay.refused()), lines);
        if (refused > 0) {
            throw Errors.io("tetrio.verify.failed", refused, file);
        }
    }

    private static String describe(ImportedGame game) {
        Tally tally = game.game().getTally();
        return Text.get(
                "tetrio.verify.game",
                game.round(),
                game.player(),
                Text.get("tetrio.verify.pieces", tally.bricks()),
                Text.get("tetrio.verify.lines", tally.lines()),
                tally.attack(),
                GameTime.exact(tally.steps()));
    }

    /** The JSON output for a replay. */
    private record Verified(List<Totals> games, List<RefusedGame> refused) {}

    private record Totals(
            int round,
            String player,
            int bricks,
            int lines,
            int attack,
            long score,
            long steps,
            List<String> warnings) {
        static Totals of(ImportedGame game) {
            Tally tally = game.game().getTally();
            return new Totals(
                    game.round(),
                    game.player(),
                    tally.bricks(),
                    tally.lines(),
                    tally.attack(),
                    tally.score(),
                    tally.steps(),
                    game.warnings());
        }
    }
}
