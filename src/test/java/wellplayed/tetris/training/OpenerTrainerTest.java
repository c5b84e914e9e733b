package wellplayed.tetris.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wellplayed.testing.Drawings;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Arrangement.Part;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.training.OpenerTrainer.Progress;
import wellplayed.tetris.training.Target.Side;

class OpenerTrainerTest {
    static Stream<Arguments> openers() {
        return Target.openerNames().stream()
                .flatMap(name -> Stream.of(Side.AS_DRAWN, Side.MIRRORED)
                        .flatMap(side -> Stream.of(false, true)
                                .filter(both -> !both || Target.hasSecondBag(name))
                                .map(both -> Arguments.of(name, side, both))));
    }

    /** Follows each plan in the real engine, with the hold pressed exactly where the plan says so. */
    @ParameterizedTest
    @MethodSource("openers")
    void everyOpenerOfTheBookIsBuiltFromRandomBags(String name, Side side, boolean bothBags) {
        Target target = Target.ofOpener(name, bothBags).on(side);
        for (RuleSet rules : List.of(RuleSet.MODERN, RuleSet.LEAGUE)) {
            OpenerTrainer trainer = new OpenerTrainer(target, rules, new Random(1));
            for (int round = 0; round < 3; round++) {
                Deal deal = trainer.deal(true);
                assertThat(deal.queue().subList(0, 7)).containsExactlyInAnyOrderElementsOf(Shape.ALL);
                TetrisGame game = deal.start(rules, target.stack());
                Progress progress = trainer.begin(deal);
                int spinLines = progress.variants().get(0).missing().stream()
                        .mapToInt(Part::spinLines)
                        .sum();
                int spun = 0;
                while (!progress.isDone()) {
                    Assembly.Play play = progress.plan().orElseThrow().plays().get(0);
                    assertThat(play.holds())
                            .isEqualTo(Situation.of(game).queue().get(0)
                                    != play.placement().shape());
                    GameEvent.Locked lock = Drawings.place(game, play.placement());
                    spun += lock.clear().spin() == Spin.FULL ? lock.clear().lines() : 0;
                    progress = progress.after(Drawings.placementOf(lock), deal.leftIn(game));
                }
                assertThat(spun).isEqualTo(spinLines);
                assertThat(spun > 0 || !bothBags).isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            OIT | drop                          | That O is not a part of the shape.
            IOT | left*3 drop                   | That I is not a part of the shape.
            TOI | left*2 drop                   | That T is not a part of the shape.
            OTI | left*4 drop hold left*3 drop  | That I is in its place, but too soon: it shuts another piece out.
            OIT | left*4 drop hold cw left drop | That T is not a part of the shape.
            """)
    void aMissIsExplained(String queue, String moves, String reason) {
        Target target = Target.ofFumen(Drawings.pages("IIII....../OOTTT...../OOGTG....."));
        assertThat(play(target, queue, moves).miss()).contains(reason);
    }

    @Test
    void aRightPlacementCanStillLoseTheQueue() {
        Target target = Target.ofFumen(Drawings.pages("..IIII..../OOGGGG..../OOGGGG...."));
        assertThat(play(target, "OTSI", "").plan()).isEmpty();
        Target tower = Target.ofFumen(Drawings.pages("OO......../OO......../OO......OO/OO......OO"));
        assertThat(play(tower, "OOO", "right*4 drop left*4 drop left*4 drop").isDone())
                .isTrue();
        Target both = Target.ofFumen(Drawings.pages("OO......../OO..IIII..", "......S.../......SSOO/.......SOO"));
        assertThat(play(both, "OTIZ", "right*4 drop").miss().orElseThrow())
                .contains("cannot finish the shape from here");
    }

    @Test
    void theTOfAnOpenerHasToSpin() {
        Target tki = Target.ofOpener("TKI", false).on(Side.AS_DRAWN);
        assertThat(play(tki, "LITOSZJ", "cw left*4 drop drop flip left*2 drop")
                        .miss()
                        .orElseThrow())
                .contains("has to spin in");
    }

    @Test
    void aShapeThatNoBagBuildsGetsItsOwnPieces() {
        Target squares = Target.ofFumen(Drawings.pages("OOOOOO..../OOOOOO...."));
        assertThat(new OpenerTrainer(squares, RuleSet.MODERN, new Random(1))
                        .deal(true)
                        .queue())
                .containsExactly(Shape.O, Shape.O, Shape.O);
    }

    private static Progress play(Target target, String queue, String moves) {
        Deal deal = new Deal(Optional.empty(), Notation.parseQueue(queue + "ZZZZZZZ"));
        TetrisGame game = deal.start(RuleSet.MODERN, target.stack());
        Progress[] progress = {new OpenerTrainer(target, RuleSet.MODERN, new Random(1)).begin(deal)};
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock) {
                progress[0] = progress[0].after(Drawings.placementOf(lock), deal.leftIn(game));
            }
        });
        Games.play(game, moves);
        return progress[0];
    }
}
