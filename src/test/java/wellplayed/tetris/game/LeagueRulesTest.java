package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;
import static wellplayed.testing.Games.cells;
import static wellplayed.testing.Games.play;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;

class LeagueRulesTest {
    private static final Setup ENDLESS = Setup.of(RuleSet.LEAGUE, Mode.ENDLESS, 1);
    private static final Setup VERSUS = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1);
    private static final String TETRIS = "cw right*5 drop";

    private static String rows(String row, int count) {
        return (row + "/").repeat(count);
    }

    private static <T extends GameEvent> List<T> eventsOf(TetrisGame game, Class<T> kind, String moves) {
        List<GameEvent> events = new ArrayList<>();
        game.addListener(events::add);
        play(game, moves);
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private static Spin spinOf(Setup setup, String well, String queue, String moves) {
        return eventsOf(play(setup, well, queue, ""), GameEvent.Locked.class, moves)
                .get(0)
                .clear()
                .spin();
    }

    @Test
    void aBrickSpawnsTwoRowsAboveTheWell() {
        assertThat(cells(play(ENDLESS, "-", "T", ""))).isEqualTo("3,21 4,21 5,21 4,22");
    }

    @Test
    void theIKicksAlikeToBothSides() {
        var system = RuleSet.LEAGUE.rotationSystem();
        for (Facing from : Facing.values()) {
            Facing mirror = Facing.NORTH.turned(-from.ordinal());
            List<Cell> mirrored = system.kicks(Shape.I, mirror, -1).stream()
                    .map(kick -> new Cell(-kick.x(), kick.y()))
                    .toList();
            assertThat(system.kicks(Shape.I, from, 1)).as("from %s", from).isEqualTo(mirrored);
        }
    }

    @Test
    void anyShapeThatIsRotatedIntoATightPlaceIsAMini() {
        String well = "####..####/###..#####";
        String twist = "cw left soft*30 cw drop";
        assertThat(spinOf(ENDLESS, well, "S", twist)).isEqualTo(Spin.MINI);
        assertThat(spinOf(Setup.of(Mode.ENDLESS, 1), well, "S", twist)).isEqualTo(Spin.NONE);
        assertThat(spinOf(ENDLESS, "-", "S", "soft*30 cw drop")).isEqualTo(Spin.NONE);
    }

    @Test
    void aBrickMayLockAboveTheWell() {
        TetrisGame game = play(ENDLESS, rows("##........", 20), "OO", "left*4 drop");
        assertThat(game.isOver()).isFalse();
        assertThat(game.getWell().height()).isEqualTo(22);
    }

    @Test
    void aClearLiftsTheNextBrickOverTheStack() {
        // The O spawns beside a tower that is in the way of the T, even after a row has been cleared.
        String tower = rows("...#......", 3);
        String base = rows(".#########", 20);
        TetrisGame blocked = play(ENDLESS, tower + ".#######../" + base, "OT", "right*4");
        assertThat(blocked.isOver()).isFalse();
        assertThat(play(blocked, "drop").isLost()).isTrue();

        TetrisGame saved = play(ENDLESS, tower + "########../" + base, "OT", "right*4 drop");
        assertThat(saved.getTally().lines()).isEqualTo(1);
        assertThat(cells(saved)).isEqualTo("3,23 4,23 5,23 4,24");
    }

    @Test
    void garbageWaitsAThirdOfASecondBeforeItCanRise() {
        TetrisGame game = play(VERSUS, "-", "OOO", "");
        game.makeMove(Rivalry.attack(3));
        assertThat(play(game, "wait*19 drop").getWaitingGarbage()).isEqualTo(3);
        assertThat(play(game, "wait drop").getWaitingGarbage()).isZero();
        assertThat(game.getWell().height()).isEqualTo(7);
    }

    @Test
    void anOpenerCancelsTwiceItsAttackButSendsNoMore() {
        TetrisGame game = play(VERSUS, rows("#########.", 4) + ".#########", "I", "");
        game.makeMove(Rivalry.attack(12));
        // The Tetris clears garbage, so it is worth five rows.
        assertThat(eventsOf(game, GameEvent.Sent.class, TETRIS)).isEmpty();
        assertThat(game.getTally().attack()).isEqualTo(5);
        assertThat(game.getWaitingGarbage()).isEqualTo(2);
    }

    @Test
    void theOpenerEndsAfterFourteenBricks() {
        String stack = "left*4 drop left*2 drop ".repeat(7);
        TetrisGame game = play(VERSUS, rows("#########.", 4) + ".#########", "O".repeat(14) + "I", stack);
        game.makeMove(Rivalry.attack(12));
        assertThat(play(game, TETRIS).getWaitingGarbage()).isEqualTo(7);
    }

    @Test
    void aBrokenChainSendsItsSurgeInThreeAttacks() {
        TetrisGame game = play(VERSUS, ".LLLLLLLLL", "I".repeat(6), "");
        for (int tetris = 0; tetris < 5; tetris++) {
            fillBesideTheLastColumn(game, 4);
            play(game, TETRIS);
        }
        assertThat(game.getTally().streak().hardClears()).isEqualTo(5);
        // The single that breaks the chain sends one row of its own, as the fifth step of a combo.
        fillBesideTheLastColumn(game, 1);
        assertThat(eventsOf(game, GameEvent.Sent.class, TETRIS))
                .extracting(GameEvent.Sent::rows)
                .containsExactly(1, 1, 2, 1);
    }

    private static void fillBesideTheLastColumn(TetrisGame game, int rows) {
        for (int y = 1; y <= rows; y++) {
            for (int x = 0; x < 9; x++) {
                game.makeMove(Edit.paint(new Cell(x, y), Shape.L.color()));
            }
        }
    }
}
