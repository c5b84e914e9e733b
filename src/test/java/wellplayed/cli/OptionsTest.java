package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An option either has its effect or is refused. */
class OptionsTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            faceup --cards 2 solve                        | --cards must come after 'solve'
            faceup --coach solve                          | --coach cannot be combined with 'solve'
            tetris --seed 5 run --moves drop              | --seed must come after 'run'
            tetris --mode sprint bot                      | --mode must come after 'bot'
            tetris --seed 5 match builtin builtin         | --seed must come after 'match'
            tetris --daily perft --queue I                | --daily cannot be combined with 'perft'
            tetris --rules modern fumen decode v115@vhAAgH | --rules cannot be combined with 'decode'
            tetris monday.wpgame run --moves drop         | 'monday.wpgame' cannot be combined with 'run'
            -V scores                                     | --version cannot be combined with 'scores'
            --notices tetris pc --queue I                 | --notices cannot be combined with 'pc'
            """)
    void anOptionThatWouldBeIgnoredIsAWrongCall(String call, String cause) {
        Cli.run(home, call.split(" ")).assertRefused(2, cause);
    }

    @Test
    void helpIsGivenWhateverComesBeforeIt() {
        Cli help = Cli.run(home, "tetris", "--seed", "5", "run", "--help");
        assertThat(help.code()).isZero();
        assertThat(help.out()).startsWith("Usage: wellplayed tetris run");
    }

    @Test
    void theVersionAndTheNoticesCanBeAskedForTogether() {
        assertThat(Cli.run(home, "--notices", "--version").out())
                .isEqualTo(Cli.run(home, "--version").out()
                        + Cli.run(home, "--notices").out());
    }

    @Test
    void aSeedBesideAGivenHandIsNamedAsHavingNoEffect() {
        Cli run = Cli.withInput(home, "-1", "faceup", "--hand", "QH", "--seed", "1");
        assertThat(run.err()).contains("--seed has no effect");
        assertThat(run.code()).isZero();
    }
}
