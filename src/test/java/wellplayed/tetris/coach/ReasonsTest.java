package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Pace;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Resources;

/** Every sentence of the coach must be true of its position. {@link Claims} says what each of them means. */
class ReasonsTest {
    private static final Setup LEAGUE = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 0);
    private static final List<Setup> SETUPS = List.of(
            Setup.classic(0),
            Setup.of(Mode.ENDLESS, 0),
            Setup.of(Mode.SPRINT, 0),
            Setup.of(Mode.DIG, 0),
            Setup.of(Mode.VERSUS, 0),
            LEAGUE);

    private final Random random = new Random(7);
    private final Set<String> seen = new TreeSet<>();

    @Test
    void everySentenceHasACheck() {
        assertThat(Resources.text("text/reasons.properties")
                        .lines()
                        .filter(line -> line.startsWith("reason.") && !line.contains(".one ="))
                        .map(line -> line.split("[. ]")[1])
                        .filter(key -> !key.equals("fit")))
                .containsExactlyInAnyOrderElementsOf(Claims.BY_KEY.keySet());
    }

    @Test
    void everySentenceIsTrueOfItsPosition() {
        for (int i = 0; i < 90; i++) {
            Setup setup = SETUPS.get(i % SETUPS.size());
            check(position(setup, i % 7 == 0, i % 5 == 4 ? Objective.SPRINT : Objective.of(setup)));
        }
        Setup endless = Setup.of(Mode.ENDLESS, 1);
        checkEveryPlacement(Games.play(endless, "#########./".repeat(8), "OIISZS", ""));
        checkEveryPlacement(Games.play(endless, "######..../######....", "OOSZSZ", ""));
        checkEveryPlacement(Games.play(endless, "#######.../".repeat(2) + "#########./".repeat(3), "IOSZSZ", ""));
        checkEveryPlacement(
                Games.play(Setup.of(Mode.VERSUS, 1), "###....###/".repeat(14) + "######.###", "IIJLITI", "drop"));
        checkARunOfClears();
        checkALaterTopOut();
        checkEveryPlacement(Games.play(endless, "##...#####/###.######", "OTSZJL", ""));
        checkEveryPlacement(
                Games.play(endless, "##....####/#...######/##.#######/###...####/####.#####", "TOTTJL", ""));
        checkEveryPlacement(Games.play(endless, "#########./".repeat(9), "ILJOIO", "cw right*5 drop"));
        // Nine perfect clears have charged a surge, which the falling O can release by completing a row.
        String perfectClear = "left*4 drop left*2 drop drop right*2 drop right*4 drop ";
        String moves = perfectClear.repeat(9) + "left*3 drop right drop";
        checkEveryPlacement(Games.play(LEAGUE, "-", "O".repeat(45) + "IIOSSSSSS", moves));
        assertThat(seen).containsExactlyInAnyOrderElementsOf(Claims.BY_KEY.keySet());
    }

    /** Sets random placements against the bot's, and against other random ones, so that rare reasons come up too. */
    private void check(TetrisGame game) {
        Situation situation = situationWithGarbageWaiting(game, random.nextInt(5));
        List<Placement> all = situation.placements();
        List<Placement> best = bestLine(situation, all);
        for (int i = 0; i < 12; i++) {
            List<Placement> own = bestLine(situation, List.of(all.get(random.nextInt(all.size()))));
            Placement other = all.get(random.nextInt(all.size()));
            check(game, situation, own, i % 2 == 0 ? best : bestLine(situation, List.of(other)));
        }
    }

    /** Sets every placement against the next in the list, and against the bot's. */
    private void checkEveryPlacement(TetrisGame game) {
        Situation situation = situationWithGarbageWaiting(game, 3);
        List<Placement> best = bestLine(situation, situation.placements());
        List<Placement> previous = best;
        for (Placement placement : situation.placements()) {
            List<Placement> line = bestLine(situation, List.of(placement));
            check(game, situation, line, best);
            check(game, situation, previous, line);
            previous = line;
        }
    }

    private void checkALaterTopOut() {
        TetrisGame game = Games.play(Setup.of(Mode.ENDLESS, 1), "########../".repeat(17), "OOOOOOO", "");
        List<Placement> tower = List.of(square(4, 17), square(4, 19));
        check(game, Situation.of(game), tower, List.of(square(8, 0), square(8, 0)));
    }

    private static Placement square(int x, int y) {
        return new Placement(Shape.O, Facing.NORTH, x, y, Spin.NONE);
    }

    private void checkARunOfClears() {
        TetrisGame game = Games.play(Setup.of(Mode.VERSUS, 1), "########../".repeat(16), "OOOOOOO", "");
        Placement clear = square(8, 0);
        List<Placement> stops = List.of(clear, square(0, 14), square(2, 14));
        check(game, situationWithGarbageWaiting(game, 4), stops, List.of(clear, clear, clear));
    }

    private static List<Placement> bestLine(Situation situation, List<Placement> candidates) {
        return new Bot(situation.objective().weights(), 1)
                .plan(situation, candidates, 600)
                .line();
    }

    private void check(TetrisGame game, Situation situation, List<Placement> own, List<Placement> other) {
        Turn turn = new Turn(
                1,
                0,
                situation,
                own.subList(0, 1),
                Pace.UNTIMED,
                situation.counters().waiting(),
                null,
                null);
        Contrast contrast = new Contrast(turn, own, other);
        Claims claims = new Claims(game, situation, own, other);
        List<Reason.Claim> made = new ArrayList<>();
        Reasons.all(contrast).forEach(reason -> made.add(reason.claim()));
        Reasons.of(contrast, false).defence().ifPresent(made::add);
        for (Reason.Claim claim : made) {
            seen.add(claim.key());
            assertThat(claims.holds(claim))
                    .as("%s in %s, with %s against %s", claim.sentence(), situation.well(), own, other)
                    .isTrue();
        }
    }

    private static Situation situationWithGarbageWaiting(TetrisGame game, int rows) {
        TetrisGame copy = PlayedLine.copyOf(game);
        if (game.getSetup().mode().hasRival()) {
            copy.makeMove(Edit.incoming(rows));
        }
        return Situation.of(copy);
    }

    /** A dig is played until all its rows have come, so that none rises between the sentence and its check. */
    private TetrisGame position(Setup setup, boolean towering, Objective style) {
        TetrisGame game = new TetrisGame(setup.withSeed(random.nextLong()));
        Bot player = new Bot(style.weights(), 1);
        Strategy bot = situation -> player.plan(situation, 500).first();
        for (int bricks = 3 + random.nextInt(30);
                bricks > 0 || (setup.mode() == Mode.DIG && game.getTally().remaining() > 10);
                bricks--) {
            bot.playBrick(game);
        }
        for (int bricks = random.nextInt(2);
                bricks > 0 || (towering && game.getWell().height() < 17);
                bricks--) {
            Games.play(game, "drop");
        }
        return game.isOver() ? position(setup, false, style) : game;
    }
}
