package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherBotsTest {
    @TempDir
    Path home;

    @Test
    void theStrengthsPlayByNameAndTheSameWayEachTime() {
        String[] match = "tetris match Skilled beginner --games 3 --think 60000 --rules league --json".split(" ");
        assertThat(Cli.run(home, match).out())
                .contains("\"bots\":[\"Skilled\",\"Beginner\"]", "\"wins\":[3,0]")
                .isEqualTo(Cli.run(home, match).out());
    }

    @Test
    void aloneABotPlaysEndlessUnlessAModeIsGiven() {
        assertThat(Cli.run(home, "tetris bot --bot casual --bricks 30 --seed 1".split(" "))
                        .out())
                .contains("1 of endless", "30.0 pieces");
    }

    @Test
    void aBotThatFailsAloneIsAFailureWithItsOwnWords() {
        Cli run = Cli.run(home, "tetris", "bot", "--bot", "sh -c 'echo no weights >&2; exit 3'");
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).startsWith("no weights\n").contains("exited with code 3");
    }

    @ParameterizedTest
    @CsvSource({
        "--bot casual --mode classic, needs a hold",
        "--bot casual --nodes 5, cannot go with --bot",
        "--think 5, --think needs --bot"
    })
    void optionsThatDoNotFitAreRefused(String options, String message) {
        Cli run = Cli.run(home, ("tetris bot " + options).split(" "));
        assertThat(run.err()).contains(message);
        assertThat(run.code()).isEqualTo(2);
    }
}
