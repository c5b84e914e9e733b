package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Verdict.Reason;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Resources;

/** Checks each sentence against games in which the two placements are really played, with measures of its own. */
class ReasonsTest {
    private static final Map<String, Predicate<Case>> CLAIMS = Map.ofEntries(
            Map.entry("topOut", c -> c.played.game.isOver() && !c.better.game.isOver()),
            Map.entry("well", Case::coversWell),
            Map.entry("wellForLong", c -> c.coversWell() && c.bricksInView().contains(Shape.I)),
            Map.entry("spin", c -> c.better.spun() && !c.played.spun() && c.better.lines() == c.fact(0)),
            Map.entry("mini", Case::missesMini),
            Map.entry(
                    "surge",
                    c -> c.start.getTally().streak().hardClears() == c.fact(0) + 1
                            && c.better.game.getTally().attack()
                                    >= c.start.getTally().attack() + c.fact(0)
                            && c.played.game.getTally().isBackToBackReady()),
            Map.entry("four", c -> c.better.lines() == 4 && c.played.lines() < 4),
            Map.entry("holes", c -> c.newHoles(c.played) == c.fact(0) && c.newHoles(c.better) <= 0),
            Map.entry(
                    "moreHoles",
                    c -> c.newHoles(c.played) == c.fact(0)
                            && c.newHoles(c.better) == c.fact(1)
                            && c.fact(1) < c.fact(0)),
            Map.entry("dig", c -> c.better.garbage() < c.played.garbage()),
            Map.entry("lines", c -> c.better.lines() == c.fact(0) && c.played.lines() == 0),
            Map.entry(
                    "buried",
                    c -> c.before.holes(c.fact(0) - 1) > 0
                            && c.played.height(c.fact(0) - 1) > c.before.height(c.fact(0) - 1)),
            Map.entry("backToBack", c -> c.breaksChain() && !c.isLeague()),
            Map.entry("backToBackAnySpin", c -> c.breaksChain() && c.isLeague()),
            Map.entry("small", c -> c.played.lines() > 0 && c.played.lines() < 4 && !c.played.spun()),
            Map.entry("smallClassic", c -> c.played.lines() > 0 && c.played.lines() < 4 && c.better.lines() == 0),
            Map.entry("wastedT", c -> c.verdict.played().get(0).shape() == Shape.T && c.losesSpin()),
            Map.entry("laterSpin", Case::losesSpin),
            Map.entry("mend", c -> c.newHoles(c.better) < Math.min(0, c.newHoles(c.played))),
            Map.entry("gap", c -> c.played.depth(c.fact(0) - 1) == c.fact(1) && c.fact(1) >= 3),
            Map.entry("noPlace", Case::cornersNextBrick),
            Map.entry("high", c -> c.played.rows.size() == c.fact(0) && c.better.rows.size() == c.fact(1)),
            Map.entry("rough", c -> c.played.steps() > c.better.steps()),
            Map.entry(
                    "tuck",
                    c -> Finesse.describe(
                                    c.verdict.situation(), c.verdict.played().get(0))
                            .contains("Soft drop")),
            Map.entry(
                    "later",
                    c -> c.after(c.verdict.better()).lines() == c.fact(0)
                            && c.after(c.verdict.played()).lines() == c.fact(1)),
            Map.entry("fit", c -> c.verdict.loss() > 0));

    @Test
    void everySentenceHasACheck() {
        assertThat(Resources.text("text/coach.properties")
                        .lines()
                        .filter(line -> line.startsWith("reason.") && !line.contains(".one ="))
                        .map(line -> line.split("[. ]")[1]))
                .containsExactlyInAnyOrderElementsOf(CLAIMS.keySet());
    }

    /** Each placement of a position is set against the bot's, and against a random one, so that rare reasons come up too. */
    @Test
    void everySentenceIsTrueOfItsPosition() {
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 140; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Mode mode = List.of(Mode.CLASSIC, Mode.ENDLESS, Mode.SPRINT, Mode.DIG, Mode.ENDLESS)
                    .get(seed % 5);
            Setup setup = seed < 100 ? Setup.of(mode, 0) : Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 0);
            Objective style = seed % 5 == 4 ? Objective.SPRINT : Objective.of(setup);
            TetrisGame game = switch (seed) {
                case 1 -> Games.play(setup.withSeed(1), "#########./".repeat(8), "IOSZSZ", "");
                case 100, 101, 102 -> withASurge(setup);
                default -> position(setup, random, seed % 20 == 0, style);
            };
            Situation situation = Situation.of(game);
            Bot bot = new Bot(situation.objective().weights(), 1);
            List<List<Placement>> lines = situation.placements().stream()
                    .map(place -> bot.plan(situation, List.of(place), 1).line())
                    .toList();
            List<Placement> best = bot.plan(situation, 3000).line();
            for (int i = 0; i < 24; i++) {
                Verdict verdict = new Verdict(
                        situation,
                        lines.get(random.nextInt(lines.size())),
                        i % 2 == 0 ? best : lines.get(random.nextInt(lines.size())),
                        1,
                        0);
                Reason reason = Reasons.of(verdict);
                seen.add(reason.claim());
                assertThat(CLAIMS.get(reason.claim()).test(new Case(game, verdict, reason)))
                        .as("%s in %s", reason.sentence(), situation.well())
                        .isTrue();
            }
        }
        assertThat(seen).containsExactlyInAnyOrderElementsOf(CLAIMS.keySet());
    }

    /** Five perfect clears have charged a surge, which the falling O can release by completing a row. */
    private static TetrisGame withASurge(Setup setup) {
        String perfectClear = "left*4 drop left*2 drop drop right*2 drop right*4 drop ";
        return Games.play(setup, "-", "O".repeat(25) + "IIOOOOOOO", perfectClear.repeat(5) + "left*3 drop right drop");
    }

    /** A dig is played until all its rows have come, so that none rises between the sentence and its check. */
    private static TetrisGame position(Setup setup, Random random, boolean towering, Objective style) {
        TetrisGame game = new TetrisGame(setup.withSeed(random.nextLong()));
        Bot player = new Bot(style.weights(), 1);
        Strategy bot = situation -> player.plan(situation, 1000).first();
        for (int bricks = 3 + random.nextInt(40);
                bricks > 0 || (setup.mode() == Mode.DIG && game.getTally().remaining() > 10);
                bricks--) {
            bot.playBrick(game);
        }
        for (int bricks = random.nextInt(2);
                bricks > 0 || (towering && game.getWell().height() < 17);
                bricks--) {
            Games.play(game, "drop");
        }
        return game.isOver() ? position(setup, random, false, style) : game;
    }

    private static final class Case {
        final TetrisGame start;
        final Verdict verdict;
        final Reason reason;
        final Stack before;
        final Stack played;
        final Stack better;

        Case(TetrisGame start, Verdict verdict, Reason reason) {
            this.start = start;
            this.verdict = verdict;
            this.reason = reason;
            before = after(List.of());
            played = after(verdict.played().subList(0, 1));
            better = after(verdict.better().subList(0, 1));
        }

        Stack after(List<Placement> line) {
            Replay replay = new Replay(start);
            replay.seekMove(Long.MAX_VALUE);
            List<Clear> clears = new ArrayList<>();
            replay.game().addListener(event -> {
                if (event instanceof GameEvent.Locked lock) {
                    clears.add(lock.clear());
                }
            });
            line.stream()
                    .takeWhile(place -> !replay.game().isOver())
                    .forEach(place -> BotController.place(replay.game(), place));
            return new Stack(replay.game(), replay.game().getWell().toRows(), clears);
        }

        int fact(int index) {
            return (Integer) reason.facts().get(index);
        }

        int newHoles(Stack stack) {
            return stack.holes() - before.holes();
        }

        boolean coversWell() {
            int x = fact(0) - 1;
            return before.depth(x) >= 3 && played.holes(x) > before.holes(x);
        }

        List<Shape> bricksInView() {
            return Stream.concat(verdict.situation().queue().stream(), verdict.situation().hold().stream())
                    .toList();
        }

        boolean isLeague() {
            return start.getSetup().rules().equals(RuleSet.LEAGUE);
        }

        boolean breaksChain() {
            return start.getTally().isBackToBackReady()
                    && !played.game.getTally().isBackToBackReady();
        }

        boolean missesMini() {
            int chain = start.getTally().streak().hardClears();
            return better.clears.get(0).spin() == Spin.MINI
                    && better.lines() == fact(0)
                    && reason.sentence()
                            .startsWith("The " + verdict.better().get(0).shape() + "-spin")
                    && better.game.getTally().streak().hardClears() == chain + 1
                    && played.game.getTally().streak().hardClears() <= chain;
        }

        boolean losesSpin() {
            return after(verdict.better()).spun() && !after(verdict.played()).spun();
        }

        boolean cornersNextBrick() {
            Situation next = Situation.of(played.game);
            return next.rules()
                            .nameOf(next.queue().get(0))
                            .equals(reason.facts().get(0))
                    && next.placements().stream()
                            .filter(place -> place.shape() == next.queue().get(0))
                            .allMatch(place ->
                                    new Stack(null, place.appliedTo(next.well()).toRows(), null).holes()
                                            > played.holes());
        }
    }

    private record Stack(TetrisGame game, List<String> rows, List<Clear> clears) {
        String column(int x) {
            return rows.stream()
                    .map(row -> row.substring(x, x + 1))
                    .collect(Collectors.joining())
                    .replaceFirst("^\\.+", "");
        }

        int height(int x) {
            return x < 0 || x > 9 ? 99 : column(x).length();
        }

        int depth(int x) {
            return Math.min(height(x - 1), height(x + 1)) - height(x);
        }

        int holes(int x) {
            return column(x).replaceAll("[^.]", "").length();
        }

        int holes() {
            return IntStream.range(0, 10).map(this::holes).sum();
        }

        int steps() {
            return IntStream.range(0, 9)
                    .map(x -> Math.abs(height(x) - height(x + 1)))
                    .sum();
        }

        long garbage() {
            return rows.stream().filter(row -> row.contains("G")).count();
        }

        int lines() {
            return clears.stream().mapToInt(Clear::lines).sum();
        }

        boolean spun() {
            return clears.stream().anyMatch(clear -> clear.lines() > 0 && clear.spin() == Spin.FULL);
        }
    }
}
