package wellplayed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;

/** Follows {@code docs/writing-a-bot.md} as a student would, in a home folder of its own. */
class WritingABotIT {
    @TempDir
    Path home;

    private String run(String script) throws Exception {
        ProcessBuilder shell = new ProcessBuilder("sh", "-e", "-c", script).redirectErrorStream(true);
        shell.environment().put("HOME", home.toString());
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void thePageWorksAsPrintedAndABotsOwnWordsAndErrorsAreShown() throws Exception {
        String steps = Files.readString(Path.of("docs/writing-a-bot.md")).split("## 4")[0];
        String script = Pattern.compile("(?s)```(sh|java)\\n(.*?)```")
                .matcher(steps)
                .results()
                .map(block -> block.group(1).equals("sh")
                        ? block.group(2)
                        : "cat > LowestBot.java <<'END'\n" + block.group(2) + "END\n")
                .collect(Collectors.joining());
        assertThat(run(script))
                .contains("Games: 1 of sprint, from seed 1. Topped out: 0.")
                .containsPattern("Lowest \\d, Beginner \\d, drawn 0");
        SavedGame second = SaveFile.read(home.resolve("lowest-bot/games/game-2.wpgame"));
        assertThat(second.friends().orElseThrow().friend()).isEqualTo("Beginner");
        assertThat(second.result().steps())
                .as("a replay needs time to pass")
                .isGreaterThan(second.result().bricks());

        Path source = home.resolve("lowest-bot/LowestBot.java");
        String slip = "System.out.println(\"thinking\"); Integer.parseInt(\"x\"); return Collections.min(";
        Files.writeString(source, Files.readString(source).replace("return Collections.min(", slip));
        String again =
                "WP=$PWD; cd ~/lowest-bot; \"$WP/wellplayed\" tetris match 'java -cp wellplayed.jar LowestBot.java' casual --games 1";
        assertThat(run(again))
                .contains(
                        "[Lowest] thinking",
                        "NumberFormatException",
                        "LowestBot.choose(LowestBot.java:",
                        "Lowest 0, Casual 1");
    }
}
