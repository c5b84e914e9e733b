package wellplayed.tools.fuzz;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import wellplayed.testing.ReplayPlayer;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays;
import wellplayed.testing.Replays.Layout;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.TetrioFile;

/** The fuzzer's way into the reader of TETR.IO replays. */
final class ReplayFuzzing {
    private ReplayFuzzing() {}

    /** Reads a replay. Every game that is taken must also save, and load again. */
    static void feed(String text) throws IOException {
        for (ImportedGame game : TetrioFile.parse(text, () -> false).games()) {
            try {
                SaveFile.parse(SaveFile.format(SavedGame.of(game.game()))).play();
            } catch (IOException | IllegalArgumentException e) {
                throw new IllegalStateException("An imported game must be a valid save", e);
            }
        }
    }

    /** Returns valid replays. Those that record few figures stay valid under many changes, and so reach deeper. */
    static Stream<String> samples() {
        return Stream.of(Layout.values())
                .flatMap(layout -> Stream.of(
                        Replays.solo(
                                layout, "40l", new ReplayPlayer("a", 1).clear(2).end("clear")),
                        Replays.solo(layout, "blitz", withLevels()),
                        Replays.match(layout, List.of(List.of(withGarbage("instant"), withGarbage("continuous"))))));
    }

    private static ReplayScript withLevels() {
        ReplayScript script = new ReplayScript("a").option("levels", true).option("levelspeed", 0.2);
        script.option("startinglevel", 1)
                .option("levelgbase", 0.65)
                .option("no_szo", true)
                .option("locktime", 30);
        script.option("objective_type", "lines").option("objective_count", 2).option("garbagemultiplier", 1);
        script.keys("left*3 drop drop right*2 drop ccw right*5 drop hold")
                .down("soft")
                .waitFor(20);
        return script.stat("piecesplaced", 4).stat("lines", 1);
    }

    private static ReplayScript withGarbage(String entry) {
        ReplayScript script =
                new ReplayScript(entry).option("garbageentry", entry).option("garbagecap", 8);
        script.option("spinbonuses", "all-mini+")
                .option("g", 0.02)
                .option("gincrease", 0.1)
                .option("lockresets", 15);
        script.option("handling/irs", "hold").option("handling/ihs", "hold").option("handling/may20g", true);
        script.option("messiness_inner", 0.5).option("openerphase", 14).option("b2bcharging", true);
        script.hoisted("left")
                .garbage(4, 3)
                .garbage(9, 5)
                .at(21.5)
                .down("cw")
                .keys("drop flip hold drop")
                .waitFor(30);
        return script.stat("piecesplaced", 2).endsBy("winner");
    }
}
