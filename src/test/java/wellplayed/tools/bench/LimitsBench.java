package wellplayed.tools.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tools.Tools;

/** The slowest inputs that the limits let through, each in a process with a heap of 256 MB. */
final class LimitsBench {
    private LimitsBench() {}

    static void run() throws Exception {
        SearchBench.output("./wellplayed", "--version"); // The launcher builds before anything is timed.
        Path file = Tools.scratch().resolve("long.wpgame");
        String steps = "t*" + SavedGame.MAX_STEPS;
        String bricks = "D*" + SavedGame.MAX_BRICKS;
        for (String moves : List.of(
                steps,
                "C*" + SavedGame.MAX_MOVES,
                "M*" + SavedGame.MAX_EDITS,
                bricks,
                "L R ".repeat(SavedGame.MAX_MOVES / 2).strip(),
                String.join(
                        " ",
                        steps,
                        "C*" + (SavedGame.MAX_MOVES - SavedGame.MAX_BRICKS),
                        bricks,
                        "M*" + SavedGame.MAX_EDITS))) {
            Result claimed = new Result(0, 0, 1, SavedGame.MAX_BRICKS, 0, false);
            SaveFile.write(
                    file, new SavedGame(Setup.of(RuleSet.MODERN, Mode.PRACTICE, 1), moves, claimed, Optional.empty()));
            time("a save of " + moves.substring(0, Math.min(40, moves.length())), "verify", file.toString());
        }
        time("a script", "run", "--rules", "modern", "--mode", "practice", "--moves", "cw*1000000 wait*10000000");
        time("a script of drops", "run", "--rules", "modern", "--mode", "practice", "--moves", "drop*1000000");
        String page = "{\"well\":[" + "\"GGGGG.GGGG\",".repeat(22) + "\"GGGGG.GGGG\"]}";
        Files.writeString(file, "{\"pages\":[" + String.join(",", Collections.nCopies(10_000, page)) + "]}");
        time("a fumen of 10,000 full pages", "fumen", "encode", file.toString());
    }

    private static void time(String what, String... call) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder("./wellplayed", "tetris").redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.command().addAll(List.of(call));
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Xmx256m");
        long start = System.nanoTime();
        Process process = builder.start();
        List<String> said = process.errorReader().lines().skip(1).toList();
        process.waitFor();
        Samples.say("%s: %.2f s %s", what, (System.nanoTime() - start) / 1e9, said);
    }
}
