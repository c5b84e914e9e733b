package wellplayed.tetris.bot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

class CeilingTest {
    private static Ceiling ceilingFor(Situation situation, Evaluator evaluator) {
        Ceiling ceiling = new Ceiling(evaluator);
        ceiling.setParent(Bot.rootOf(situation));
        return ceiling;
    }

    private static Evaluator evaluatorFor(Situation situation) {
        return new Bot(situation.objective().weights(), 1).evaluatorFor(situation);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a clear,              ######....,                        I, NORTH, 7, 0",
        "a row made ready,     #####.....,                        I, NORTH, 7, 0",
        "a tuck,               ##......../#........./#####.....,  I, NORTH, 2, 1",
        "the roof of a double, #........./##.#......,             O, NORTH, 0, 2",
        "the wall of a double, ##......../#........./##........,  I, NORTH, 4, 0",
    })
    void aPlacementThatMayChangeMuchHasNoCeiling(String what, String well, Shape shape, Facing facing, int x, int y) {
        Situation situation = Situation.of(Games.play(Setup.of(Mode.VERSUS, 1), well, shape.name(), ""));
        Ceiling ceiling = ceilingFor(situation, evaluatorFor(situation));

        assertThat(ceiling.of(PackedPlacement.of(shape, facing, x, y))).as(what).isEqualTo(Ceiling.UNBOUNDED);
    }

    @Test
    void aSnugPlacementHasAHigherCeilingThanATowerAndABridgeIsNotTried() {
        Situation situation = Situation.of(Games.play(Setup.of(Mode.VERSUS, 1), "#.........", "I", ""));
        Ceiling ceiling = ceilingFor(situation, evaluatorFor(situation));

        assertThat(ceiling.of(PackedPlacement.of(Shape.I, Facing.NORTH, 2, 0)))
                .isLessThan(Ceiling.UNBOUNDED)
                .isGreaterThan(ceiling.of(PackedPlacement.of(Shape.I, Facing.EAST, 5, 2)));
        assertThat(ceiling.of(PackedPlacement.of(Shape.I, Facing.NORTH, 1, 1))).isEqualTo(Ceiling.NOT_WORTH_TRYING);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "VERSUS", "ENDLESS", "SPRINT", "DIG"})
    void inRealGamesMostPlacementsHaveACeilingAndFewScoreAboveIt(Mode mode) {
        int tried = 0;
        int limited = 0;
        int above = 0;
        TetrisGame game = new TetrisGame(Setup.of(mode, 3));
        for (Strategy bot = Strategy.builtIn(1000);
                !game.isOver() && game.getTally().bricks() < 80;
                bot.playBrick(game)) {
            Situation situation = Situation.of(game);
            Evaluator evaluator = evaluatorFor(situation);
            Ceiling ceiling = ceilingFor(situation, evaluator);
            for (Placement placement : situation.placements()) {
                Node child = new Node(new Bitboard());
                evaluator.play(Bot.rootOf(situation), PackedPlacement.of(placement), child);
                int most = ceiling.of(child.packed);
                if (most != Ceiling.NOT_WORTH_TRYING) {
                    tried++;
                    limited += most == Ceiling.UNBOUNDED ? 0 : 1;
                    above += child.reward + evaluator.evaluate(child) > most ? 1 : 0;
                }
            }
        }

        assertThat(limited).isGreaterThan(tried * 2 / 3);
        assertThat(above).isLessThan(tried / 20);
    }
}
