package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.examples.LowestBot;
import wellplayed.tetris.format.SaveFile;

class BotCommandsTest {
    @TempDir
    Path home;

    private Cli tetris(String words) {
        return Cli.run(home, ("tetris " + words).split(" "));
    }

    @Test
    void gameIHasTheSeedNPlusI() throws IOException {
        Path file = home.resolve("last.wpgame");
        JsonObject means = tetris("bot --mode sprint --games 2 --seed 5 --nodes 1000 --json --save " + file)
                .object();
        assertThat(means.get("meanLines").getAsDouble()).isBetween(40.0, 43.0);
        assertThat(means.keySet()).contains("meanScore", "attackPerBrick");
        assertThat(SaveFile.read(file).play().getSetup().seed()).isEqualTo(6);
    }

    @Test
    void survivalDoesNotDependOnTheThreads() {
        String call = "bot --survival --rows 6 --games 300 --seed 1 --weights DT10 --json --threads ";
        JsonObject one = tetris(call + 1).object();
        assertThat(one.get("meanLines")).isEqualTo(tetris(call + 2).object().get("meanLines"));
        assertThat(one.get("standardError").getAsDouble())
                .isBetween(
                        0.03 * one.get("meanLines").getAsDouble(),
                        0.08 * one.get("meanLines").getAsDouble());
    }

    @ParameterizedTest
    @CsvSource({
        "bot --games 0, --games must be",
        "bot --bricks 0, --bricks must be",
        "bot --rows 8, belong to --survival",
        "bot --survival --mode dig, takes no",
        "bot --survival --rows 3, --rows must be",
        "bot --survival --weights x, one of ours",
        "match builtin builtin --think -1, --think must be",
        "tbp --threads 0, --threads must be",
        "match builtin builtin --rules classic, not played under classic rules"
    })
    void aWrongCallIsNamed(String call, String cause) {
        tetris(call).assertRefused(2, cause);
    }

    @Test
    void theBotAttacksUnderLeagueRules() {
        JsonObject means = tetris("bot --rules league --mode versus --seed 1 --bricks 200 --nodes 2000 --json")
                .object();
        assertThat(means.get("toppedOut").getAsInt()).isZero();
        assertThat(means.get("attackPerBrick").getAsDouble()).isGreaterThan(0.7);
    }

    /** League garbage waits before it rises, so a referee that let no time pass would only ever see draws. */
    @Test
    void aMatchUnderLeagueRulesHasAWinner() {
        JsonObject match = tetris("match builtin builtin --rules league --games 1 --think 0 --json")
                .object();
        assertThat(match.toString()).contains("\"forfeits\":[]");
        assertThat(match.get("meanBricks").getAsDouble()).isLessThan(2000);
    }

    @Test
    void aProgramThatIsNotThereIsNamed() {
        tetris("match builtin " + home.resolve("absent")).assertRefused(1, "cannot start the bot");
    }

    @Test
    void theExamplePlaysWholeGamesOverTheProtocol() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String example = "\"%s\" -cp \"%s\" %s"
                .formatted(java, System.getProperty("java.class.path"), LowestBot.class.getName());
        JsonObject match = Cli.run(
                        home, "tetris", "match", example, "builtin", "--games", "2", "--think", "2", "--json")
                .object();
        assertThat(match.toString()).contains("[\"Lowest\",\"Well Played\"]", "\"forfeits\":[]");
        assertThat(match.get("meanBricks").getAsDouble()).isGreaterThan(15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "modern", "league"})
    void aWeakBotPlaysOnInPracticeWhenTheStackReachesTheTop(String rules) {
        String call = "tetris bot --json --mode practice --seed 1 --nodes 1 --bricks 2000 --rules " + rules;
        assertThat(Cli.run(home, call.split(" ")).object().get("meanBricks").getAsInt())
                .isEqualTo(2000);
    }
}
