package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.store.Database;
import wellplayed.task.Threads;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.ImportArchive;
import wellplayed.tetris.records.ImportReport;
import wellplayed.tetris.records.Importer;
import wellplayed.text.Errors;
import wellplayed.text.Text;

@Command(
        name = "import",
        description = "Puts TETR.IO replays, or folders of them, into the history.",
        footer = "  wellplayed tetris import match.ttrm replays --player NAME")
final class ImportCommand extends ReportCommand {
    /** A message names no more players than this. */
    private static final int MOST_NAMES = 6;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            converter = FileOrFolder.class,
            description = "A .ttr or .ttrm file, or a folder.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Which player is you. It is remembered, and your games count for your progress.")
    private @Nullable String player;

    @Override
    void run() throws IOException {
        Threads.one("sqlite").execute(Database::loadDriver); // This runs while the first file is read.
        ImportArchive archive = new GameArchive(terminal().dataFolder(), terminal()::warn).imports();
        ImportReport report = importFiles(archive);
        report.warnings().forEach(terminal()::warn);
        report.refusals().forEach(terminal()::warn);
        report(new Counts(report.imported(), report.known(), report.refusals().size()), List.of(report.summary()));
        if (report.interruption().isPresent()) {
            throw new IOException(report.interruption().get());
        }
        if (!report.players().isEmpty()) {
            settlePlayer(archive, report.players());
        }
        if (!report.refusals().isEmpty()) {
            throw Errors.io("import.incomplete");
        }
    }

    private ImportReport importFiles(ImportArchive archive) {
        Importer importer = new Importer(archive);
        ProgressLine progress = new ProgressLine(
                terminal(), seconds -> Text.get("import.progress", importer.filesDone(), importer.filesFound()));
        try (progress) {
            return importer.run(files);
        }
    }

    /** Remembers which player is the user, or says how to do so if none of them is known to be. */
    private void settlePlayer(ImportArchive archive, List<String> players) throws IOException {
        String names = String.join(", ", players.subList(0, Math.min(MOST_NAMES, players.size())))
                + (players.size() > MOST_NAMES ? Text.get("import.morePlayers", players.size() - MOST_NAMES) : "");
        if (player != null) {
            String typed = player.strip();
            Optional<String> own =
                    players.stream().filter(typed::equalsIgnoreCase).findFirst();
            if (own.isEmpty()) {
                throw usageError("import.noSuchPlayer", typed, names);
            }
            boolean known = archive.ownNames().contains(own.get());
            archive.setOwn(own, players);
            if (!known && !json) {
                terminal().out().println(Text.get("import.playerSet", own.get()));
            }
        } else if (archive.ownNames().stream().noneMatch(players::contains)) {
            terminal().warn(Text.get("import.sayPlayer", names));
        }
    }

    /** The JSON output. It counts games, and a file that cannot be read counts as one refusal. */
    private record Counts(int imported, int known, int refused) {}
}
