package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.stream.JsonReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays;
import wellplayed.testing.Replays.Layout;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;

/** The steps that the reader's tests share. */
final class Imports {
    private Imports() {}

    static ReplayScript script() {
        return new ReplayScript("a");
    }

    static ImportedReplay parse(String text) {
        try {
            return TetrioFile.parse(text, () -> false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ImportedReplay parse(Layout layout, ReplayScript script) {
        return parse(Replays.solo(layout, "custom", script));
    }

    /** Imports a game that must agree with its script in every figure. */
    static TetrisGame game(Layout layout, ReplayScript script) {
        ImportedReplay replay = parse(layout, script);
        assertThat(replay.refused()).isEmpty();
        assertExactAndSaves(replay.games().get(0));
        return replay.games().get(0).game();
    }

    static TetrisGame game(ReplayScript script) {
        return game(Layout.NEW, script);
    }

    /** Returns the stack that a game of this many pieces leaves. */
    static List<String> stack(int pieces, ReplayScript script) {
        return game(script.stat("piecesplaced", pieces)).getWell().toRows();
    }

    static String reason(Layout layout, ReplayScript script) {
        ImportedReplay replay = parse(layout, script);
        assertThat(replay.games()).isEmpty();
        return replay.refused().get(0).reason();
    }

    static String reason(ReplayScript script) {
        return reason(Layout.NEW, script);
    }

    static void assertExactAndSaves(ImportedGame game) {
        assertThat(game.warnings()).isEmpty();
        assertSaves(game.game());
    }

    static void assertSaves(TetrisGame game) {
        try {
            TetrisGame saved =
                    SaveFile.parse(SaveFile.format(SavedGame.of(game))).play();
            assertThat(saved.getWell().toRows()).isEqualTo(game.getWell().toRows());
            assertThat(saved.isOver()).isTrue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the options of version 19 with these fields, which are written as JSON with single quotes. */
    static Options options(String fields) {
        String json = "{'version':19,'seed':1272374137,'handling':{'das':10,'arr':2,'sdf':6}"
                + (fields.isEmpty() ? "}" : "," + fields + "}");
        try {
            return new Options(Values.read(new JsonCursor(new JsonReader(new StringReader(json.replace('\'', '"'))))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
