package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class MoveKindTest {
    private static Stream<MoveKind> kinds(Predicate<MoveKind> test) {
        return Stream.of(MoveKind.values()).filter(test);
    }

    @Test
    void onlyHelpEditsAndImportsKeepAGameOffTheLeaderboard() {
        assertThat(kinds(kind -> !kind.isRanked()).map(MoveKind::name))
                .containsExactlyInAnyOrder(
                        "UP",
                        "HINT",
                        "GRAVITY",
                        "EMPTY_WELL",
                        "NEXT_BRICK",
                        "MIRROR",
                        "PAINT",
                        "SET_HOLD",
                        "PUT_NEXT",
                        "DEAL_ANEW",
                        "SET_STREAK",
                        "ADD_INCOMING",
                        "TIMED_GARBAGE",
                        "BEGIN_RECORD",
                        "STATE_FIGURE",
                        "LOCK",
                        "RAISE",
                        "END_RECORD");
    }

    @Test
    void anEditIsAnnouncedAndPlayIsNot() {
        TetrisGame game = new TetrisGame(Setup.of(Mode.PRACTICE, 1));
        List<GameEvent> events = new ArrayList<>();
        game.addListener(events::add);
        List.of(TetrisGame.HINT, Edit.gravity(false), TetrisGame.TICK, Edit.MIRROR)
                .forEach(game::makeMove);
        assertThat(events).containsExactly(new GameEvent.Edited(Edit.MIRROR));
    }

    /** The expected number is what release 1 gives for the same moves, which include every kind of edit. */
    @Test
    void randomMovesOfEveryKindPlayAsInReleaseOne() {
        long digest = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Mode mode = Mode.valueOf(
                    List.of("CLASSIC", "ENDLESS", "DIG", "PRACTICE", "VERSUS").get(seed % 5));
            TetrisGame game =
                    new TetrisGame(Setup.of(mode == Mode.CLASSIC ? RuleSet.CLASSIC : RuleSet.MODERN, mode, seed));
            for (int move = 0; move < 600 && !game.isOver(); move++) {
                game.makeMove(random.nextInt(10) > 0 ? random.nextInt(11) : rareMove(random));
                digest = 31 * digest
                        + ("" + game.getWell() + game.getFallingBrick() + game.getNext() + game.getHeld()
                                        + game.canHold() + game.getScore()
                                        + game.getTally().attack())
                                .hashCode();
            }
        }
        assertThat(digest).isEqualTo(-5084909041381265505L);
    }

    private static int rareMove(Random random) {
        Shape shape = Shape.ALL.get(random.nextInt(7));
        List<Integer> moves = List.of(
                TetrisGame.UP,
                TetrisGame.EMPTY_WELL,
                TetrisGame.NEXT_BRICK,
                Edit.MIRROR,
                Edit.paint(new Cell(random.nextInt(10), random.nextInt(30)), shape.color()),
                Edit.hold(Optional.of(shape)),
                Edit.putNext(shape),
                Edit.dealAnew(random.nextInt(9)),
                Edit.gravity(random.nextBoolean()),
                Rivalry.attack(random.nextInt(5)));
        return moves.get(random.nextInt(moves.size()));
    }
}
