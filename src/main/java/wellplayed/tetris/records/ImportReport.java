package wellplayed.tetris.records;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.tetrio.ImportedReplay.Kind;
import wellplayed.tetris.tetrio.RefusedGame;
import wellplayed.text.Text;

/** What an import has done. It counts games, and each player's side of a round is one game. */
public final class ImportReport {
    private final List<String> refusals = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Set<Long> replays = new LinkedHashSet<>();
    private final Map<String, Integer> filesByPlayer = new LinkedHashMap<>();
    private int imported;
    private int importedFiles;
    private int known;
    private Optional<String> interruption = Optional.empty();

    ImportReport() {}

    void addStored(Path file, ImportedReplay replay, ImportArchive.Added added) {
        imported += added.games();
        importedFiles += added.games() > 0 ? 1 : 0;
        known += replay.games().size() - added.games();
        replays.add(added.replay());
        replay.players().forEach(player -> filesByPlayer.merge(player, 1, Integer::sum));
        for (ImportedGame game : added.games() == 0 ? List.<ImportedGame>of() : replay.games()) {
            for (String warning : game.warnings()) {
                warnings.add(Text.get("import.warning", placeOf(file, replay, game.round(), game.player()), warning));
            }
        }
    }

    void addRefusedGames(Path file, ImportedReplay replay) {
        for (RefusedGame game : replay.refused()) {
            refusals.add(Text.get("import.refusal", placeOf(file, replay, game.round(), game.player()), game.reason()));
        }
    }

    void addRefusedFile(Path file, String reason) {
        refusals.add(Text.get("import.refusal", file, reason));
    }

    void interrupt(String sentence) {
        interruption = Optional.of(sentence);
    }

    private static String placeOf(Path file, ImportedReplay replay, int round, String player) {
        return replay.kind() == Kind.MATCH ? Text.get("import.side", file, round, player) : file.toString();
    }

    /** Returns how many games were added to the history. */
    public int imported() {
        return imported;
    }

    /** Returns how many games the history had already. */
    public int known() {
        return known;
    }

    /** Returns a sentence for each game that was refused, and for each file that could not be read at all. */
    public List<String> refusals() {
        return Collections.unmodifiableList(refusals);
    }

    /** Returns a sentence for each minor figure of a new game that differs from its file's. */
    public List<String> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    /** Returns a sentence that says why the import ended before its last file, if it did. */
    public Optional<String> interruption() {
        return interruption;
    }

    /** Returns the ids of the stored replays, new or known, that the files hold. */
    public List<Long> replays() {
        return List.copyOf(replays);
    }

    /** Returns the players of those replays. The one in the most files, who is likely to be the user, comes first. */
    public List<String> players() {
        return filesByPlayer.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns the counts in a sentence or three. */
    public String summary() {
        List<String> sentences = new ArrayList<>();
        String key = imported == importedFiles ? "import.imported" : "import.imported.matches";
        sentences.add(imported == 0 ? Text.get("import.none") : Text.get(key, importedFiles, imported));
        if (known > 0) {
            sentences.add(Text.get("import.known", known));
        }
        if (!refusals.isEmpty()) {
            sentences.add(Text.get("import.refused", refusals.size()));
        }
        return String.join(" ", sentences);
    }
}
