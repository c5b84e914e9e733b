package wellplayed.tetris.records;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.tetrio.TetrioFile;
import wellplayed.text.Text;

/**
 * Puts replay files, and folders of them, into the history. It takes one file at a time, so a bad file costs only
 * itself, and what came before a cancellation stays. One thread runs it, and any other may watch or cancel it.
 */
public final class Importer {
    private final ImportArchive archive;
    private final ImportReport report = new ImportReport();
    private volatile int filesFound;
    private volatile int filesDone;
    private volatile boolean cancelled;

    public Importer(ImportArchive archive) {
        this.archive = archive;
    }

    /** Imports the given files whatever their names, and the {@code .ttr} and {@code .ttrm} files below the folders. */
    public ImportReport run(List<Path> given) {
        List<Path> files = new ArrayList<>();
        given.forEach(path -> files.addAll(Files.isDirectory(path) ? replaysBelow(path) : List.of(path)));
        filesFound = files.size();
        try {
            for (int done = 0; done < files.size() && !cancelled; done++) {
                importFile(files.get(done));
                filesDone = done + 1;
            }
        } catch (IOException e) {
            // Every later file would meet the same locked database or full disk.
            report.interrupt(Text.get("import.stopped", filesDone, filesFound, SafeFiles.reason(e)));
        } catch (CancellationException e) {
            cancelled = true;
        }
        if (cancelled && (filesDone < filesFound || filesFound == 0)) {
            report.interrupt(Text.get("import.cancelled", filesDone, filesFound));
        }
        return report;
    }

    public void cancel() {
        cancelled = true;
    }

    public int filesFound() {
        return filesFound;
    }

    public int filesDone() {
        return filesDone;
    }

    /** Throws only if the replay cannot be stored. What is wrong with the file itself goes into the report. */
    private void importFile(Path file) throws IOException {
        String text;
        ImportedReplay replay;
        try {
            text = TetrioFile.readText(file);
            replay = TetrioFile.parse(text, () -> cancelled);
        } catch (IOException e) {
            report.addRefusedFile(file, SafeFiles.reason(e));
            return;
        }
        report.addRefusedGames(file, replay);
        if (!replay.games().isEmpty()) {
            Instant played = replay.playedAt()
                    .orElseGet(() -> Instant.ofEpochMilli(file.toFile().lastModified()));
            report.addStored(file, replay, archive.add(replay, text, played));
        }
    }

    private List<Path> replaysBelow(Path folder) {
        Finder finder = new Finder();
        try {
            // The dot makes the walk enter a folder that was named through a link. It follows no other link.
            Files.walkFileTree(Files.isSymbolicLink(folder) ? folder.resolve(".") : folder, finder);
            if (finder.found.isEmpty() && !cancelled) {
                report.addRefusedFile(folder, Text.get("import.emptyFolder"));
            }
        } catch (IOException e) {
            report.addRefusedFile(folder, SafeFiles.reason(e));
        }
        Collections.sort(finder.found);
        return finder.found;
    }

    /** Collects the replays below a folder. It skips hidden files, such as those that macOS adds beside each copy. */
    private final class Finder extends SimpleFileVisitor<Path> {
        private final List<Path> found = new ArrayList<>();

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (TetrioFile.isReplay(file)
                    && !String.valueOf(file.getFileName()).startsWith(".")
                    && Files.isRegularFile(file)) {
                found.add(file);
            }
            return cancelled ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            report.addRefusedFile(file, SafeFiles.reason(failure));
            return FileVisitResult.CONTINUE;
        }
    }
}
