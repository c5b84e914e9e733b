package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.text.Resources;

/** Outside classic, a player reads the words that players use, and never those of the brief. */
class PlayersWordsTest {
    /** "Well" is right only for a gap in the stack. Flags and quoted JSON fields keep their released names. */
    private static final Pattern OLD_WORDS = Pattern.compile(
            "(?<![-\"])\\b([Bb]ricks?|Long|Square|Stack(?!:| height)|El|Jay|Ess|Zee|WELL|([Hh]alf|[Qq]uarter) turns?"
                    + "|Turn back|[Bb]ack to back|(?<!Tetris: |Clears of )[Ff]our lines|[Aa] well \\S+ wide"
                    + "|([Tt]he|[Ii]ts|each|empty) well(?! in column))\\b");

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"coach", "review", "errors", "storage", "bots", "settings", "window", "game"})
    void inTheTextFiles(String file) throws IOException {
        Properties texts = new Properties();
        texts.load(new StringReader(Resources.text("text/" + file + ".properties")));
        texts.remove("figure.classicBricks");
        assertThat(texts.values())
                .isNotEmpty()
                .allSatisfy(text -> assertThat((String) text).doesNotContainPattern(OLD_WORDS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "review", "bot", "match", "pc", "perft", "fumen", "fumen decode", "fumen encode"})
    void inTheHelp(String command) {
        assertThat(output(command + " --help")).contains("Usage").doesNotContainPattern(OLD_WORDS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run --rules modern --queue IOTSZJL --moves hold",
                "pc --well ######..../######.... --height 2 --queue OO",
                "bot --mode versus --bricks 3 --nodes 100"
            })
    void inWhatACommandPrints(String command) {
        assertThat(output(command)).isNotEmpty().doesNotContainPattern(OLD_WORDS);
    }

    @Test
    void inAModernGamesReview() throws IOException {
        String save = coverTheWell("modern");
        Path page = home.resolve("review.html");
        String text = tetris("review", save, "--all");
        tetris("review", save, "--all", "--html", page.toString());
        assertThat(new String[] {text, Files.readString(page)})
                .allSatisfy(review -> assertThat(review)
                        .contains("Piece 1, O: ", "Piece 2, I: ")
                        .doesNotContainPattern(OLD_WORDS));
        assertThat(page).content().contains("Hard drop: drop the piece");
    }

    @Test
    void classicGivesTheBriefsNamesWithTheirLetters() {
        assertThat(tetris("review", coverTheWell("classic"), "--all"))
                .contains("Piece 1, Square (O): ", "Piece 2, Long (I): ");
        assertThat(output("run --rules classic --queue TI --moves left"))
                .contains("Falling: Stack (T). Next: Long (I).");
    }

    /** Saves a game that begins by covering a well and goes on to drop every shape, and returns the file's name. */
    private String coverTheWell(String rules) {
        String save = home.resolve("game.wpgame").toString();
        String board = "#########./".repeat(3) + "#########.";
        String moves = "right*4 drop*7";
        tetris(
                "run", "--rules", rules, "--seed", "1", "--well", board, "--queue", "OISZLJT", "--moves", moves,
                "--save", save);
        return save;
    }

    private String output(String command) {
        return tetris(command.split(" "));
    }

    private String tetris(String... arguments) {
        Cli run = Cli.run(
                home, Stream.concat(Stream.of("tetris"), Stream.of(arguments)).toArray(String[]::new));
        assertThat(run.code()).as(run.err()).isZero();
        return run.out();
    }
}
