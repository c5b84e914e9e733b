package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;
import static wellplayed.tetris.tetrio.Imports.game;
import static wellplayed.tetris.tetrio.Imports.script;
import static wellplayed.tetris.tetrio.Imports.stack;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays.Layout;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;

/**
 * Keys and time. Unless a test says otherwise, gravity is off, the DAS is 10 and the ARR 2. The pieces are T L O J S I
 * Z. A T spawns with its left cell in column 3, and 21 rows above the floor.
 */
class SimulatorTest {
    /** Lays T, L, O and J side by side, which clears the bottom row. */
    private static final String SINGLE = "left*3 drop drop right*2 drop ccw right*5 drop";

    @ParameterizedTest
    @EnumSource(Layout.class)
    void aHardDropScoresTwoARow(Layout layout) {
        TetrisGame game =
                game(layout, script().at(9).down("drop").stat("piecesplaced", 1).stat("score", 42));
        assertThat(Placements.of(game)).containsExactly("9 | T | 3,0 4,0 5,0 4,1 | none | 0 | 0 | -");
    }

    @Test
    void theSeedDealsTheBag() {
        assertThat(new Bag(1272374137, false).takenAnd(7)).map(Shape::name).containsExactly("TLOJSIZ".split(""));
        assertThat(new Bag(1272374137L + Integer.MAX_VALUE, false).takenAnd(14))
                .isEqualTo(new Bag(1272374137, false).takenAnd(14));
        assertThat(new Bag(0, false).takenAnd(14)).isEqualTo(new Bag(2147483646, false).takenAnd(14));
    }

    @Test
    void aSprintsFirstBagTurnsUntilItStartsWell() {
        for (int seed = 1; seed < 50; seed++) {
            String plain = letters(new Bag(7919L * seed, false));
            String turned = plain.substring(0, 7).replaceFirst("^([SZO]*)(.*)", "$2$1");
            assertThat(letters(new Bag(7919L * seed, true))).isEqualTo(turned + plain.substring(7));
        }
    }

    private static String letters(Bag bag) {
        return String.join("", bag.takenAnd(14).stream().map(Shape::name).toList());
    }

    @ParameterizedTest
    @CsvSource({"0, 9, 2", "0, 10, 1", "0, 11, 1", "0, 12, 0", "0.5, 10.4, 2", "0.5, 10.5, 1"})
    void aHeldKeyRepeatsAfterTheDas(double pressed, double dropped, int column) {
        assertThat(column(script().at(pressed).down("left").at(dropped))).isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource({"0", "0.001", "1e-300"})
    void aTinyArrGoesToTheWall(double arr) {
        assertThat(column(script().option("handling/arr", arr).down("right").at(11)))
                .isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 6", "3, 2, 4", "3, 3, 5"})
    void aKeyThatWasDownAtTheStartIsCharged(int dcd, int dropped, int column) {
        assertThat(column(script().option("handling/dcd", dcd).hoisted("right").at(dropped)))
                .isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource({"false, 11, 4", "true, 15, 3", "true, 16, 4"})
    void theOtherDirectionTakesOverAgain(boolean cancel, int dropped, int column) {
        ReplayScript keys = script().option("handling/cancel", cancel).down("right");
        assertThat(column(keys.at(5).down("left").at(6).up("left").at(dropped))).isEqualTo(column);
    }

    /** Drops the T, and returns its left column. */
    private static int column(ReplayScript script) {
        return stack(1, script.down("drop")).get(1).indexOf('T');
    }

    @ParameterizedTest
    @CsvSource({"23, TTTLLL....", "24, TTT......."})
    void theDasIsCutAfterAPieceAtTheWall(int dropped, String bottom) {
        ReplayScript keys = script().option("handling/arr", 0).option("handling/dcd", 4);
        keys.down("left").at(20).down("drop").at(dropped).down("drop");
        assertThat(stack(2, keys)).last().isEqualTo(bottom);
    }

    @Test
    void onlyRealPressesCountAsKeys() {
        ReplayScript keys =
                script().down("left").at(30).up("left").keys("left chat").down("soft");
        Tally tally = game(keys.at(60).up("soft").keys("drop").stat("piecesplaced", 1))
                .getTally();
        assertThat(tally.steeringKeys())
                .as("one press that repeats, and one that is blocked")
                .isEqualTo(2);
        assertThat(tally.keys()).isEqualTo(4);
    }

    @Test
    void aPieceLocksAfterRestingForMoreThanTheLockTime() {
        TetrisGame game =
                game(script().option("g", 1).at(60).stat("piecesplaced", 1).stat("score", 0));
        assertThat(Placements.of(game).get(0)).startsWith(21 + 31 + " | T");
        assertThat(game.getTally().keys()).isZero();
    }

    @Test
    void theFifteenthResetLocksAPiece() {
        ReplayScript keys = script().option("g", 1).at(25).keys("left right ".repeat(7) + "left");
        assertThat(Placements.of(game(keys.at(45).stat("piecesplaced", 1))).get(0))
                .startsWith("41 | T | 2,0");
    }

    @ParameterizedTest
    @CsvSource({"true, 58, 1", "true, 59, 2", "false, 52, 2"})
    void aHardDropJustAfterALockMayBeIgnored(boolean safeLock, int dropped, int pieces) {
        ReplayScript keys = script().option("g", 1).option("handling/safelock", safeLock);
        assertThat(game(keys.at(dropped).down("drop").stat("piecesplaced", pieces))
                        .getTally()
                        .bricks())
                .isEqualTo(pieces);
    }

    @Test
    void theSlowestSoftDropFallsForEachAdvanceAndNotForEachFrame() {
        assertThat(score(script().down("soft").at(10))).isEqualTo(3 + 2 * 18);
        ReplayScript split = script().down("soft");
        for (int frame = 0; frame < 10; frame++) {
            split.at(frame + 0.5).up("cw");
        }
        assertThat(score(split.at(10))).isEqualTo(6 + 2 * 15);
    }

    @ParameterizedTest
    @CsvSource({"19, true, left, 21", "17, true, cw, 20", "19, false, left, 42", "15, true, left, 42"})
    void anInfiniteSoftDropMayFallInstantlyAfterAMove(int version, boolean preferred, String key, int score) {
        ReplayScript keys = script().option("version", version).option("handling/sdf", 41);
        assertThat(score(keys.option("handling/may20g", preferred)
                        .down("soft")
                        .down(key)
                        .up("soft")))
                .isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({"21, true, 0", "1e300, true, 0", "20, true, 42", "21, false, 42"})
    void aPieceSpawnsOnTheFloorAboveTwentyG(double gravity, boolean mayBeInstant, int score) {
        assertThat(score(script().option("g", gravity).option("gravitymay20g", mayBeInstant)))
                .isEqualTo(score);
    }

    @Test
    void gravityGrowsAfterItsMargin() {
        assertThat(score(script().option("gincrease", 60).option("gmargin", 5).at(9)))
                .isEqualTo(2 * (21 - 1 - 2 - 3));
    }

    private static long score(ReplayScript script) {
        return game(script.down("drop").stat("piecesplaced", 1)).getTally().score();
    }

    @Test
    void holdWorksOnceBetweenLocks() {
        assertThat(shapes(2, script().keys("hold hold drop hold drop").stat("holds", 2)))
                .isEqualTo("LT");
        assertThat(shapes(1, script().option("display_hold", false).keys("hold drop")))
                .isEqualTo("T");
    }

    @ParameterizedTest
    @CsvSource({"hold, LT", "tap, LO"})
    void theHoldKeyMayActOnANewPiece(String setting, String shapes) {
        assertThat(shapes(
                        2, script().option("handling/ihs", setting).down("hold").keys("drop*2")))
                .isEqualTo(shapes);
    }

    private static String shapes(int pieces, ReplayScript script) {
        List<String> locks = Placements.of(game(script.stat("piecesplaced", pieces)));
        return String.join("", locks.stream().map(lock -> lock.split(" ")[2]).toList());
    }

    @ParameterizedTest
    @CsvSource({"hold, cw, ....L.....", "hold, cw flip, ...LL.....", "hold, cw ccw, .....L....", "tap, cw, .....L...."})
    void theTurnKeysMayActOnANewPiece(String setting, String keys, String top) {
        ReplayScript script = script().option("handling/irs", setting);
        List.of(keys.split(" ")).forEach(script::down);
        assertThat(stack(2, script.keys("drop*2"))).first().isEqualTo(top);
    }

    @Test
    void aKeyThatTheRulesForbidDoesNothing() {
        assertThat(stack(1, script().keys("flip drop"))).containsExactly("...TTT....", "....T.....");
        assertThat(stack(1, script().option("allow180", null).keys("flip drop")))
                .containsExactly("....T.....", "...TTT....");
        assertThat(stack(0, script().option("allow_harddrop", false).keys("drop")))
                .isEmpty();
    }

    @Test
    void aGameStopsAtOnceAtItsGoal() {
        ReplayScript keys = script().option("objective/type", "lines").option("objective/count", 1);
        TetrisGame game = game(
                Layout.OLD, keys.keys(SINGLE + " drop").stat("piecesplaced", 4).stat("lines", 1));
        assertThat(game.getWell().toRows()).containsExactly(".........J", ".T...LOO.J");
        assertThat(game.isLost()).isFalse();
    }

    @Test
    void theLevelRisesBeforeAClearIsScored() {
        ReplayScript keys =
                script().option("levels", true).option("levelspeed", 0.2).keys(SINGLE);
        Tally tally = game(keys.stat("piecesplaced", 4).stat("lines", 1)).getTally();
        assertThat(tally.level()).isEqualTo(2);
        // At 1/60 of a row a frame, each piece but the L falls a row before its drop. The turned J is a row taller.
        assertThat(tally.score()).isEqualTo(2 * (20 + 21 + 20 + 19) + 2 * 100);
    }

    @Test
    void blitzHasItsOwnLevels() {
        Options.Levels levels = Imports.options("'levels':true,'levelspeed':0.42,'gbase':0.65")
                .levels
                .orElseThrow();
        assertThat(List.of(1, 2, 9)).map(levels::linesToPass).containsExactly(3, 5, 19);
        assertThat(levels.gravity(3)).isEqualTo(1.0 / 60 / Math.pow(0.65 - 2 * 0.007, 2));
        assertThat(Imports.options("'levels':true,'levelstatic':true")
                        .levels
                        .orElseThrow()
                        .linesToPass(9))
                .isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"topout, 1", "winner, 0", "clear, 0", "clear, 1"})
    void theLastFrameFallsAfterATopOutOrIfTheFiguresSaySo(String reason, int pieces) {
        TetrisGame game = game(script().option("g", 1).at(51).endsBy(reason).stat("piecesplaced", pieces));
        assertThat(game.getTally().steps()).isEqualTo(51 + pieces);
    }

    @ParameterizedTest
    @CsvSource({"19, 2", "20, 5"})
    void garbageRisesOnceItHasTravelled(int dropped, int height) {
        ReplayScript keys = script().option("version", 15).garbage(3, 6).at(dropped);
        TetrisGame game = game(keys.down("drop").stat("piecesplaced", 1).stat("garbage/received", 3));
        assertThat(game.getWell().height()).isEqualTo(height);
        assertThat(game.getWaitingGarbage()).isEqualTo(5 - height);
    }

    @Test
    void theOldestFilesNameAnAttackByItsCid() {
        Object payload = ReplayScript.object("type", "garbage", "amt", 1, "column", 4);
        ReplayScript keys = script().network("interaction", payload).network("interaction_confirm", payload);
        TetrisGame game = game(Layout.OLD, keys.at(20).down("drop").stat("piecesplaced", 1));
        assertThat(game.getWell().toRows()).last().isEqualTo("GGGG.GGGGG");
    }

    @ParameterizedTest
    @CsvSource({"24, 2", "25, 3", "29, 3", "30, 4"})
    void continuousGarbageRisesARowAtATime(int end, int height) {
        assertThat(stack(1, continuous().at(end))).hasSize(height);
    }

    @Test
    void continuousGarbageLiftsTheFallingPiece() {
        ReplayScript keys = continuous()
                .option("handling/sdf", 41)
                .keys("left*3")
                .down("soft")
                .at(40);
        assertThat(stack(2, keys.down("drop"))).containsExactly("..L.T.....", "LLLTTT....", "GGGGGGGGG.", "GGGGGGGGG.");
    }

    private static ReplayScript continuous() {
        return script().option("version", 15)
                .option("garbageentry", "continuous")
                .garbage(2, 9)
                .at(20)
                .down("drop");
    }

    @Test
    void tooMuchGarbageEndsAGame() {
        ReplayScript keys =
                script().option("garbagecap", 1e9).option("garbagecapmax", 1e9).garbage(1000, 0);
        TetrisGame game = game(keys.at(20).keys("drop*3").endsBy("garbagesmash").stat("piecesplaced", 1));
        assertThat(game.isLost()).isTrue();
    }
}
