package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wellplayed.testing.ReplayScript.object;
import static wellplayed.tetris.tetrio.Imports.game;
import static wellplayed.tetris.tetrio.Imports.parse;
import static wellplayed.tetris.tetrio.Imports.reason;
import static wellplayed.tetris.tetrio.Imports.script;

import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.testing.ReplayPlayer;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays;
import wellplayed.testing.Replays.Layout;
import wellplayed.tetris.brick.Shape;
import wellplayed.text.Text;

/** Why single games are refused, and what is no reason to refuse one. */
class RefusalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zenith            | true           | Quick Play
            bagtype           | 14-bag         | randomizer "14-bag"
            kickset           | SRS            | kick table is "SRS"
            boardwidth        | 4              | 4 by 20
            boardheight       | 26             | 10 by 26
            boardbuffer       | 5              | 5 rows above
            are               | 7              | entry delay
            lineclear_are     | 35             | line clear delay
            usebombs          | true           | bombs
            map               | ___            | custom map
            survivalmode      | layer          | survival mode "layer"
            stock             | 1              | stock
            can_undo          | true           | undo
            infinite_hold     | true           | infinite hold
            infinite_movement | true           | infinite movement
            infinitemovement  | true           | infinite movement
            combotable        | none           | combo table is "none"
            roundmode         | rng            | rounding mode is "rng"
            spinbonuses       | all            | spin rule is "all"
            messiness_nosame  | true           | messiness
            messiness_timeout | 60             | messiness
            messiness_center  | true           | messiness
            garbageholesize   | 2              | wider than one
            garbageentry      | delayed        | entry is "delayed"
            version           | 14             | version 14
            version           | 20             | version 20
            seed              | 0.5            | seed cannot be "0.5"
            g                 | -1             | g cannot be "-1"
            g                 | fast           | g cannot be "fast"
            handling/arr      | -1             | handling/arr cannot be
            """)
    void eachRuleThatIsNotCoveredHasItsReason(String option, String value, String cause) {
        for (Layout layout : Layout.values()) {
            ReplayScript script = script().option("hasgarbage", true).option(option, JsonParser.parseString(value));
            assertThat(reason(layout, script)).contains(cause);
        }
    }

    @Test
    void quickPlayIsRefusedByItsMode() {
        assertThat(parse(Replays.solo(Layout.NEW, "zenith", script()))
                        .refused()
                        .get(0)
                        .reason())
                .contains("Quick Play");
    }

    @Test
    void harmlessOptionsAndEventsAreIgnored() {
        ReplayScript script = script().option("new_in_2027", Map.of("a", Map.of("b", List.of(1))));
        Map.of("map", "", "stock", 0, "are", "0", "messiness_nosame", false, "bagtype", "7bag", "garbagephase", 3)
                .forEach(script::option);
        script.option("garbageentry", "delayed").option("locktime", "30");
        script.event("targets", List.of()).event("ige", object("type", "kev")).keys("chat drop");
        assertThat(game(script.stat("piecesplaced", 1)).getTally().bricks()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(Stat.class)
    void everyFigureIsChecked(Stat stat) {
        ReplayScript script = new ReplayPlayer("a", 3).stack(15, 1).end("clear").stat(stat.path(), 9999);
        ImportedReplay replay = parse(Layout.NEW, script);
        boolean minor = List.of("score", "holds", "garbage/received").contains(stat.path());
        assertThat(
                        minor
                                ? replay.games().get(0).warnings().get(0)
                                : replay.refused().get(0).reason())
                .contains(Text.of("tetrio.stat", stat), "the file says 9,999");
    }

    @Test
    void attackIsCheckedOnlyInAGameWithGarbage() {
        assertThat(game(script().stat("garbage/attack", 5)).getTally().attack()).isZero();
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void theFinalBoardIsCheckedWithItsColours(Layout layout) {
        ReplayScript script = script().keys("drop").stat("piecesplaced", 1);
        assertThat(game(layout, script.board("....T.....", "...TTT...."))
                        .getWell()
                        .height())
                .isEqualTo(2);
        assertThat(reason(layout, script.board("....L.....", "...LLL....")))
                .endsWith("the final board is not the same");
    }

    @Test
    void anUnusualOptionIsNamedIfTheGameDiffers() {
        assertThat(reason(script().option("garbagephase", 3).stat("lines", 1)))
                .contains("its option garbagephase", "the number of lines is 0, and the file says 1");
    }

    @Test
    void aDamagedGameSaysWhatItLacks() {
        assertThat(reason(script().option("seed", null))).endsWith("seed is missing");
        assertThat(reason(script().option("handling", null))).endsWith("handling/das is missing");
        assertThat(reason(script().stat("lines", null))).endsWith("lines is missing");
        assertThat(reason(script().stat("lines", null).stat("piecesplaced", null)))
                .contains("no result");
        assertThat(reason(script().at(-1).down("left"))).endsWith("no valid frame");
        assertThat(reason(script().garbage(-1, 0))).endsWith("no valid amt");
        String noOptions = Replays.solo(Layout.NEW, "custom", script()).replace("\"options\"", "\"other\"");
        assertThat(parse(noOptions).refused().get(0).reason()).endsWith("its options are missing");
    }

    @Test
    void aWideHoleInAnAttackIsRefused() {
        Object payload = object("type", "garbage", "amt", 1, "iid", 1, "size", 2);
        assertThat(reason(script().network("interaction", payload))).contains("wider than one");
    }

    @Test
    void aGameHasLimitsOnItsTimeAndItsEvents() {
        assertThat(game(script().at(432_000)).getTally().steps()).isEqualTo(432_000);
        assertThat(reason(script().at(432_001))).endsWith("the limit is 2 hours");
        String key = "{\"frame\":0,\"type\":\"keyup\"},";
        String text = Replays.solo(Layout.NEW, "custom", script());
        assertThat(parse(text.replace("\"events\":[", "\"events\":[" + key.repeat(200_001)))
                        .refused()
                        .get(0)
                        .reason())
                .endsWith("too many events: the limit is 200,000");
    }

    @Test
    void aGameHasALimitOnItsOptions() {
        ReplayScript script = script();
        for (int i = 0; i < 1000; i++) {
            script.option("option" + i, i);
        }
        assertThat(reason(script)).endsWith("too many options or figures: the limit is 1,000");
    }

    @Test
    void aGameHasLimitsOnItsGarbage() {
        assertThat(reason(script().garbage(Integer.MAX_VALUE, 0))).endsWith("the limit is 1,000 rows at once");
        assertThat(reason(script().garbage(600, 0).garbage(401, 0))).endsWith("the limit is 1,000 rows at once");
        assertThat(reason(new ReplayPlayer("a", 1).clear(30).end("clear").option("garbagemultiplier", 1e300)))
                .endsWith("the limit is 1,000 rows at once");
        ReplayScript script = script();
        for (int i = 0; i <= 200; i++) {
            script.garbage(1, 0);
        }
        assertThat(reason(script)).endsWith("too many attacks wait at once: the limit is 200");
    }

    @Test
    void aGameHasALimitOnItsPieces() {
        Field field = new Field(Imports.options(""), new Variants());
        field.stats().add(Stat.PIECES, 50_000);
        Piece piece = new Piece(Shape.T, field.board(), Imports.options("").movement, new Variants());
        assertThatThrownBy(() -> field.lock(piece, true, 0)).hasMessageEndingWith("the limit is 50,000");
    }

    @Test
    void aGameThatOursCannotFollowIsRefused() {
        ReplayScript script =
                script().option("levels", true).option("startinglevel", 1e6).option("gravitymay20g", false);
        script.down("left")
                .down("left")
                .down("left")
                .down("drop")
                .down("drop")
                .down("right")
                .down("right")
                .down("drop");
        script.down("ccw");
        for (int i = 0; i < 5; i++) {
            script.down("right");
        }
        assertThat(reason(script.down("drop").stat("piecesplaced", 4).stat("lines", 1)))
                .isEqualTo("our board cannot show what happened at piece 4");
    }
}
