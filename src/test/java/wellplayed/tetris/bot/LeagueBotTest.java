package wellplayed.tetris.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.search.Placement;

class LeagueBotTest {
    private static final Setup VERSUS = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1);

    private static Situation situation(String well, Shape shape, Streak streak) {
        return Situation.fromProtocol(RuleSet.LEAGUE, Notation.toWell(well), List.of(shape), Optional.empty(), streak);
    }

    @ParameterizedTest
    @CsvSource({
        "a Tetris, L........./LLLLLLLLL./LLLLLLLLL./LLLLLLLLL./LLLLLLLLL., I, 0, 0, 4",
        "a Tetris of garbage, L........./LLLLLLLLL./LLLLLLLLL./LLLLLLLLL./GGGGGGGGG., I, 0, 0, 5",
        "a B2B Tetris in a combo, L........./LLLLLLLLL./LLLLLLLLL./LLLLLLLLL./LLLLLLLLL., I, 4, 1, 10",
        "a B2B S-spin double, LLLL..LLLL/LLL..LLLLL/LLLLLLLLL., S, 0, 1, 2",
        "a single that releases a surge, LLLLLLLL.., O, 0, 8, 7",
        "a perfect clear that keeps the chain, LLLLLL...., I, 0, 8, 6"
    })
    void countsTheAttackThatLeaguePays(String name, String well, Shape shape, int combo, int chain, int attack) {
        Bot bot = new Bot(Weights.of(feature -> feature == Feature.ATTACK ? 1 : 0), 1);
        assertThat(bot.plan(situation(well, shape, new Streak(combo, chain)), 100)
                        .value())
                .as(name)
                .isEqualTo(attack);
    }

    @Test
    void keepsItsChainWithAMini() {
        Situation situation = situation("####..####/###..#####/#########.", Shape.S, new Streak(0, 3));
        assertThat(Strategy.builtIn(100).choose(situation).spin()).isEqualTo(Spin.MINI);
    }

    @Test
    void releasesASurgeThatIsLargeEnough() {
        Situation situation =
                situation("########..", Shape.O, new Streak(0, 30)).with(Shape.O);
        assertThat(situation.after(Strategy.builtIn(1000).choose(situation)).isBackToBackReady())
                .isFalse();
    }

    /** The O must clear a row, or the next brick has no room. That one then spawns on top of the tower. */
    @Test
    void plansAndPlaysAClutch() {
        String tower = "###.##.###/".repeat(3) + "###....###/####..####/" + "#########./".repeat(21);
        TetrisGame game = Games.play(VERSUS, tower, "OOO", "");
        List<Placement> line = new Bot(Objective.LEAGUE.weights(), 1)
                .plan(Situation.of(game).limitedTo(3), 1000)
                .line();
        assertThat(line).hasSize(2);
        line.forEach(place -> BotController.place(game, place));
        assertThat(game.getTally().bricks()).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource
    void everyStrengthLocksItsBricksAsPlanned(Strength strength) {
        TetrisGame game = new TetrisGame(VERSUS);
        Strategy strategy = strength.strategy(1);
        List<Placement> planned = new ArrayList<>();
        BotController controller = BotController.of(
                situation -> {
                    planned.add(strategy.choose(situation));
                    return planned.get(planned.size() - 1);
                },
                strength.stepsPerKey());
        List<Boolean> asPlanned = new ArrayList<>();
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock) {
                Placement goal = planned.get(asPlanned.size());
                // The beginner's keys are further apart than the lock delay, so a spin that it picks at random comes
                // too late.
                boolean isTooSlow = strength == Strength.BEGINNER && goal.spin() != Spin.NONE;
                asPlanned.add(isTooSlow
                        || Placement.of(lock.brick(), lock.clear().spin()).isSameAs(goal));
            }
        });
        while (!game.isOver() && asPlanned.size() < 12) {
            controller.step(game);
        }
        assertThat(asPlanned).hasSize(12).containsOnly(true);
    }
}
