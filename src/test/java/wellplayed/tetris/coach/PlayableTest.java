package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.testing.SlipPlayer;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Pace;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.search.TimedKeys;

/** The coach asks only for what the player had time to do. */
class PlayableTest {
    /** The coach recommends only what is allowed, so this covers every recommendation. */
    @ParameterizedTest
    @CsvSource({
        "modern, 15, 4",
        "modern, 16, 12",
        "league, 17, 6",
        "modern, 18, 20",
        "league, 19, 25",
        "modern, 20, 8",
        "classic, 10, 5"
    })
    void everyAllowedPlacementCanBePlayedInTheRealEngine(String rules, int level, int stepsPerKey) {
        RuleSet ruleSet = RuleSet.ALL.stream()
                .filter(each -> each.name().equals(rules))
                .findFirst()
                .orElseThrow();
        Mode mode = ruleSet.equals(RuleSet.CLASSIC) ? Mode.CLASSIC : Mode.ENDLESS;
        Pace pace = new Pace(level, stepsPerKey);
        int played = 0;
        int refused = 0;
        for (int seed = 1; seed <= 12; seed++) {
            Setup setup = Setup.of(ruleSet, mode, seed);
            List<String> well =
                    SlipPlayer.play(setup, 40, 10 + 2 * seed).getWell().toRows();
            Setup start = setup.withWell(well).withLevel(level);
            Situation situation = Situation.of(new TetrisGame(start));
            Playable playable = new Playable(situation, pace);
            for (Placement placement : situation.placements()) {
                if (playable.allows(placement)) {
                    Placement locked = play(new TetrisGame(start), placement, playable, stepsPerKey);
                    assertThat(locked.isSameAs(placement))
                            .as("%s in %s", placement, well)
                            .isTrue();
                    played++;
                } else {
                    refused++;
                }
            }
        }
        assertThat(played).isGreaterThan(100);
        assertThat(refused).isPositive();
    }

    private static Placement play(TetrisGame game, Placement goal, Playable playable, int stepsPerKey) {
        List<Placement> locked = new ArrayList<>();
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock) {
                locked.add(Placement.of(lock.brick(), lock.clear().spin()));
            }
        });
        if (game.getFallingBrick().orElseThrow().getShape() != goal.shape()) {
            game.makeMove(TetrisGame.HOLD);
        }
        String wait = "wait*" + stepsPerKey;
        Games.play(game, wait);
        for (int move : playable.timedMoves(goal).orElseThrow()) {
            assertThat(locked).isEmpty();
            if (move != TimedKeys.WAIT) {
                game.makeMove(move);
            }
            Games.play(game, wait);
        }
        return locked.get(0);
    }

    @Test
    void aWellBehindATowerIsOutOfReachOnlyAtHighLevels() {
        String well = ".......##./".repeat(4) + "#########./".repeat(4);
        Setup setup = Setup.of(Mode.ENDLESS, 1);
        assertThat(Reviews.first(Games.play(setup, well, "IOSZLJT", "wait*2 drop"))
                        .keys())
                .contains("right");
        Verdict rushed = Reviews.first(Games.play(setup.withLevel(20), well, "IOSZLJT", "wait*2 drop"));
        assertThat(rushed.better())
                .allSatisfy(place -> assertThat(place.cells()).noneMatch(cell -> cell.y() == 0));
    }

    @Test
    void classicAdviceNeedsAtMostOneMoveUnderAnOverhang() {
        String well = "....##...#/...##...##/....#...#./.####..##./###...##..";
        assertThat(Reviews.first(Mode.CLASSIC, well, "SI", "left*3 drop").keys())
                .doesNotContainPattern("Soft drop.*,.*,.*,");
    }

    @Test
    void thePaceIsThePlayersOwn() {
        String slow = "wait*25 left wait*25 right wait*25 left wait*25 drop ";
        List<Turn> turns = Turn.allOf(Games.play(Setup.of(Mode.ENDLESS, 1), "-", "OOO", slow.repeat(3)));
        assertThat(turns.get(2).pace()).isEqualTo(new Pace(1, 25));
    }
}
