package wellplayed.tetris.ui.history;

import java.util.List;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.tetrio.ImportedReplay.Kind;
import wellplayed.text.Text;

/** The words of an imported replay's row in the history. Its figures are those of the first player, who is the user if they played. */
record ImportedRow(StoredReplay replay) {
    boolean isMatch() {
        return replay.kind() == Kind.MATCH;
    }

    String title() {
        if (!isMatch()) {
            String kind = Text.of("import.kind", replay.kind());
            return replay.hasOwnSide() ? kind : Text.get("import.kind.by", kind, first());
        }
        return replay.hasOwnSide() ? Text.get("history.round", second()) : Text.get("match.between", first(), second());
    }

    /** Returns the rounds that each player of a match won. */
    String score() {
        long won = replay.winsOf(first());
        long lost = replay.winsOf(second());
        long unknown = replay.refused().isEmpty() ? 0 : replay.rounds().size() - won - lost;
        if (unknown > 0) {
            return Text.get("match.score.open", won, lost, unknown);
        }
        String key = !replay.hasOwnSide() || won == lost
                ? "match.score"
                : won > lost ? "match.score.won" : "match.score.lost";
        return Text.get(key, won, lost);
    }

    long lines() {
        return replay.linesOf(first());
    }

    long steps() {
        return replay.performanceOf(first()).steps();
    }

    String note() {
        String own = replay.refused().isEmpty() ? "note.imported" : "note.imported.part";
        return Text.get(replay.hasOwnSide() ? own : "note.imported.other");
    }

    private String first() {
        return replay.players().get(0);
    }

    private String second() {
        List<String> players = replay.players();
        return players.size() > 1 ? players.get(1) : "";
    }
}
