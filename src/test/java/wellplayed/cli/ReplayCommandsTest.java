package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays;
import wellplayed.testing.Replays.Layout;

/** {@code tetris verify} and {@code tetris review} on TETR.IO replays. */
class ReplayCommandsTest {
    private static final String ODD_NAME = "<b>B&";

    @TempDir
    Path home;

    /** A match of two rounds. The second player's game of round 2 is refused. */
    private String match;

    @BeforeEach
    void writeMatch() throws IOException {
        List<ReplayScript> first = List.of(tower("a", 3), tower(ODD_NAME, 4));
        List<ReplayScript> second = List.of(tower(ODD_NAME, 1).option("usebombs", true), tower("a", 2));
        match = write("m.ttrm", Replays.match(Layout.NEW, List.of(first, second)));
    }

    private static ReplayScript tower(String player, int pieces) {
        return new ReplayScript(player).keys("drop*" + pieces).stat("piecesplaced", pieces);
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(home.resolve(name), text).toString();
    }

    @Test
    void verifyPrintsAGameWithItsWarnings() throws IOException {
        String file =
                write("a.ttr", Replays.solo(Layout.OLD, "custom", tower("a", 1).stat("score", 40)));
        assertThat(tetris("verify", file, "--json").object())
                .hasToString("{\"games\":[{\"round\":1,\"player\":\"a\",\"bricks\":1,\"lines\":0,\"attack\":0,"
                        + "\"score\":42,\"steps\":2,\"warnings\":[\"the score is 42, and the file says 40\"]}],"
                        + "\"refused\":[]}");
        assertThat(tetris("verify", file).out())
                .contains(
                        "Round 1, a: 1 piece, 0 lines and 0 attack in 0:00.0",
                        "the score is 42",
                        "the recorded result");
    }

    @Test
    void verifyFailsIfAGameIsRefusedAndStillListsTheOthers() {
        Cli run = tetris("verify", match, "--json");
        JsonObject result = JsonParser.parseString(run.out()).getAsJsonObject();
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("1 game of", "was refused").hasLineCount(1);
        assertThat(result.getAsJsonArray("games")).hasSize(3);
        assertThat(result.get("refused"))
                .hasToString(
                        "[{\"round\":2,\"player\":\"<b>B&\",\"reason\":\"it has bombs, which are not supported\"}]");
    }

    @Test
    void aFileThatCannotBeReadGetsOneMessage() throws IOException {
        for (String command : List.of("verify", "review")) {
            tetris(command, write("cut.ttrm", "{\"replay\":{\"rou")).assertRefused(1, "it is cut short");
            tetris(command, write("other.ttr", "{}")).assertRefused(1, "it is not a TETR.IO replay");
            tetris(command, home.resolve("absent.ttr").toString()).assertRefused(1, "absent.ttr");
        }
    }

    @Test
    void oneChosenGameIsReviewedLikeASave() {
        JsonObject review = tetris("review", match, "--round", "1", "--player", " <B>b& ", "--json")
                .object();
        assertThat(review.getAsJsonArray("bricks")).hasSize(4);
        assertThat(review.get("accuracy").getAsDouble()).isBetween(0.0, 100.0);
    }

    @Test
    void severalGamesAreEachReviewed() {
        JsonObject review = tetris("review", match, "--player", "a", "--json").object();
        assertThat(review.getAsJsonArray("games"))
                .map(game -> game.getAsJsonObject().get("round") + " "
                        + game.getAsJsonObject().getAsJsonArray("bricks").size())
                .containsExactly("1 3", "2 2");
        assertThat(review.getAsJsonArray("rounds")).hasSize(2);
        assertThat(review.getAsJsonArray("players")).hasSize(1);
        Cli whole = tetris("review", match);
        assertThat(whole.code()).isEqualTo(1);
        assertThat(whole.out())
                .contains(
                        "The players",
                        "Advice for <b>B&",
                        "== Round 1, a ==",
                        "== Round 2, a ==",
                        "Round 2, <b>B&: refused");
    }

    @Test
    void aMatchsPageHasEveryGameAndButtonsThatWork() throws IOException {
        Path file = home.resolve("m.html");
        assertThat(tetris("review", match, "--html", file.toString()).out()).contains("The review is in");
        String page = Files.readString(file);
        assertThat(page)
                .containsOnlyOnce("How to read this")
                .contains(">Round 1, &lt;b>B&amp;</summary>", ">Round 2, a</summary>", "it has bombs")
                .doesNotContain(ODD_NAME);
        assertThat(all(" id='([\\w-]+)'", page))
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .isEqualTo(all(" for='([\\w-]+)'", page));
    }

    @Test
    void aChoiceThatFitsNoGameIsExplained() {
        tetris("review", match, "--round", "3").assertRefused(2, "no round 3. Its last round is 2");
        tetris("review", match, "--player", "c").assertRefused(2, "They are a, <b>B&");
        tetris("review", match, "--round", "2", "--player", ODD_NAME).assertRefused(1, "it has bombs");
        tetris("review", "a.wpgame", "--round", "1").assertRefused(2, "only for a .ttr or .ttrm file");
        tetris("review", match, "--html", match).assertRefused(2, "overwrite");
    }

    private static List<String> all(String pattern, String text) {
        Stream<MatchResult> found = Pattern.compile(pattern).matcher(text).results();
        return found.map(result -> result.group(1)).toList();
    }

    private Cli tetris(String... args) {
        return Cli.run(home, Stream.concat(Stream.of("tetris"), Stream.of(args)).toArray(String[]::new));
    }
}
