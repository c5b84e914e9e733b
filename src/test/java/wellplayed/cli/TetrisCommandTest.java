package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Cases;

class TetrisCommandTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"moves-classic.jsonl", "moves-modern.jsonl"})
    void playsTheWorkedExamples(String file) throws IOException {
        for (JsonObject example : Cases.jsonLines(file)) {
            List<String> args = new ArrayList<>(List.of("tetris", "run", "--json"));
            for (String option : List.of("rules", "level", "well", "queue", "moves")) {
                args.addAll(List.of("--" + option, example.get(option).getAsString()));
            }
            JsonObject state = Cli.run(home, args.toArray(String[]::new)).object();
            state.add(
                    "well", JsonParser.parseString(state.get("well").toString().replaceAll("[A-Z]", "#")));
            example.getAsJsonObject("expect")
                    .asMap()
                    .forEach((field, value) -> assertThat(state.get(field))
                            .as("%s of %s", field, example)
                            .isEqualTo(value));
        }
    }

    @Test
    void printsTheStateAsJson() {
        assertThat(Cli.run(
                                home,
                                "tetris",
                                "run",
                                "--json",
                                "--well",
                                " x_________ ",
                                "--queue",
                                "oti",
                                "--moves",
                                "DROP wait")
                        .out())
                .isEqualTo("""
                        {"score":0,"lines":0,"level":1,"bricks":1,"over":false,"well":["....OO....","G...OO...."],\
                        "falling":{"type":"T","cells":[[3,18],[4,18],[5,18],[4,19]]},"next":"I","steps":1}
                        """);
    }

    @Test
    void aSaveGoesOnAndVerifies() {
        String file = home.resolve("a.wpgame").toString();
        Cli.run(home, "tetris", "run", "--seed", "9", "--moves", "left drop wait*40", "--save", file);
        Cli resumed =
                Cli.run(home, "tetris", "run", "--from", file, "--moves", "wait*20 drop", "--save", file, "--json");
        assertThat(resumed.json())
                .isEqualTo(Cli.run(home, "tetris", "run", "--seed", "9", "--moves", "left drop wait*60 drop", "--json")
                        .json())
                .isEqualTo(Cli.run(home, "tetris", "verify", file, "--json").json());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --moves jump                      | 'jump' is not a move
            --moves left*                     | needs a count
            --moves wait*99999999999          | too long
            --moves drop --well ###           | Row 1 of the board has 3 cells
            --moves drop --well ........../....?..... | Row 2 of the board has '?'
            --moves drop --queue IOQ          | 'Q' is not a piece
            --moves drop --level 11           | must be 1 to 10, not 11
            --moves drop --rules arcade       | 'arcade' is not one of
            --moves drop --from a --seed 1    | takes no
            --seed 1                          | --moves
            """)
    void aWrongCallNamesItsCause(String options, String cause) {
        Cli.run(home, ("tetris run " + options).split(" ")).assertRefused(2, cause);
    }

    @Test
    void aFileThatCannotBeUsedIsAFailure() {
        Cli.run(home, "tetris", "verify", home.resolve("none").toString()).assertRefused(1, "no such file");
        Cli.run(home, "tetris", "verify", home.toString()).assertRefused(1, "it is a folder");
        Cli.run(
                        home,
                        "tetris",
                        "run",
                        "--moves",
                        "drop",
                        "--save",
                        home.resolve("a/b").toString())
                .assertRefused(1, "does not exist");
    }

    @Test
    void aWindowNeedsADisplay() {
        Cli.run(home, "tetris").assertRefused(1, "no display");
    }

    @Test
    void everyCommandHasHelpWithAnExample() {
        checkHelp(List.of());
    }

    private void checkHelp(List<String> command) {
        Cli help = Cli.run(
                home, Stream.concat(command.stream(), Stream.of("--help")).toArray(String[]::new));
        assertThat(help.code()).isZero();
        assertThat(help.out())
                .contains("Example:\n  wellplayed" + (command.isEmpty() ? "" : " " + String.join(" ", command)));
        help.out()
                .lines()
                .dropWhile(line -> !line.equals("Commands:"))
                .filter(line -> line.matches("  \\w.*") && !line.contains("wellplayed"))
                .forEach(line -> checkHelp(
                        Stream.concat(command.stream(), Stream.of(line.strip().split(" ")[0]))
                                .toList()));
    }
}
