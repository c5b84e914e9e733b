package wellplayed.tools.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import wellplayed.examples.LowestBot;
import wellplayed.testing.SlipPlayer;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.TetrioFile;
import wellplayed.tools.Tools;

/** Puts the coach to the test with simulated players. */
final class CoachBench {
    private static final List<Mode> MODES = List.of(Mode.CLASSIC, Mode.ENDLESS, Mode.SPRINT, Mode.DIG, Mode.VERSUS);

    private CoachBench() {}

    /** Five players with more and more slips must come out in that order. The trials take the modes in turn. */
    static void ranking() {
        long right = IntStream.range(0, 20)
                .parallel()
                .filter(trial -> {
                    Mode mode = MODES.get(trial % MODES.size());
                    List<Double> accuracies = IntStream.of(0, 5, 10, 20, 40)
                            .mapToObj(percent -> IntStream.range(0, 5)
                                    .mapToDouble(game -> accuracy(Setup.of(mode, 5L * trial + game), percent))
                                    .average()
                                    .orElseThrow())
                            .toList();
                    System.out.println(mode.id() + " "
                            + accuracies.stream().map(Math::round).toList());
                    return IntStream.range(1, 5).allMatch(i -> accuracies.get(i) < accuracies.get(i - 1));
                })
                .count();
        Samples.say("ranked rightly in %d of 20 trials", right);
    }

    private static double accuracy(Setup setup, int slipPercent) {
        return reviewOf(SlipPlayer.play(setup, slipPercent, 60)).accuracy();
    }

    private static Review reviewOf(TetrisGame game) {
        return Review.of(game, 1, done -> true).orElseThrow();
    }

    /** The bot at ten times the coach's budget must hardly ever be scolded. */
    static void falseAlarms() {
        MODES.parallelStream().forEach(mode -> {
            List<Verdict> verdicts = LongStream.rangeClosed(11, 14)
                    .mapToObj(seed -> play(Setup.of(mode, seed), Strategy.builtIn(120_000)))
                    .flatMap(game -> reviewOf(game).verdicts().stream())
                    .toList();
            long serious = verdicts.stream()
                    .filter(verdict -> verdict.grade().isSerious())
                    .count();
            Samples.say("%s: %d of %d bricks are mistakes or blunders", mode.id(), serious, verdicts.size());
        });
    }

    static TetrisGame play(Setup setup, Strategy strategy) {
        TetrisGame game = new TetrisGame(setup);
        while (!game.isOver() && game.getTally().bricks() < 100) {
            strategy.playBrick(game);
        }
        return game;
    }

    /** Each strength plays the one below it, step by step as in the window. */
    static void ladder() {
        for (int i = 1; i < Strength.values().length; i++) {
            Strength upper = Strength.values()[i];
            Strength lower = Strength.values()[i - 1];
            long wins = LongStream.rangeClosed(1, 40)
                    .parallel()
                    .filter(seed -> wins(upper, lower, seed))
                    .count();
            Samples.say("%s beats %s in %d of 40 games", upper.id(), lower.id(), wins);
        }
        Samples minutes = new Samples();
        for (int seed = 1; seed <= 40; seed++) {
            TetrisGame game = new TetrisGame(Setup.of(Mode.VERSUS, seed));
            for (BotController controller = controller(Strength.BEGINNER, seed); !game.isOver(); ) {
                controller.step(game);
            }
            minutes.add(game.getTally().steps() / 3600.0);
        }
        minutes.print("beginner tops out unattacked", "min");
    }

    private static boolean wins(Strength upper, Strength lower, long seed) {
        Setup setup = Setup.of(Mode.VERSUS, seed);
        Duel duel = Duel.between(new TetrisGame(setup), new TetrisGame(setup));
        BotController first = controller(upper, seed);
        BotController second = controller(lower, seed);
        while (!duel.isOver()) {
            first.step(duel.first());
            second.step(duel.second());
            duel.settle();
        }
        return duel.lead() > 0;
    }

    private static BotController controller(Strength strength, long seed) {
        return BotController.of(strength.strategy(seed), strength.stepsPerKey());
    }

    /** Each placement that differs from the coach's is played on, so a game full of slips is the slowest to review. */
    static void reviewTime(List<Path> replays) throws Exception {
        for (Path file : replays) {
            for (ImportedGame real : TetrioFile.parse(TetrioFile.readText(file), () -> false).games().stream()
                    .filter(each -> each.game().getTally().bricks() >= 100)
                    .limit(1)
                    .toList()) {
                Replay start = new Replay(real.game());
                start.seekMove(start.marks().get(100).position());
                timeReview(file.getFileName().toString(), start.game(), 5);
            }
        }
        Setup league = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1);
        timeReview("league versus", SlipPlayer.play(league, 15, 100), 5);
        timeReview("league versus", SlipPlayer.play(league, 15, 1000), 2);
        timeReview("endless, always the lowest place", play(Setup.of(Mode.ENDLESS, 1), new LowestBot()), 5);
        timeReview("sprint", SlipPlayer.play(Setup.of(Mode.SPRINT, 1), 15, 100), 5);
        timeReview("classic", SlipPlayer.play(Setup.classic(1), 15, 100), 5);
    }

    private static void timeReview(String name, TetrisGame game, int runs) throws Exception {
        Path file = Tools.scratch().resolve("game.wpgame");
        SaveFile.write(file, SavedGame.of(game));
        SearchBench.output("./wellplayed", "--version");
        Samples first = new Samples();
        Samples whole = Samples.of(0, runs, () -> {
            long start = System.nanoTime();
            Process review = new ProcessBuilder("./wellplayed", "tetris", "review", file.toString()).start();
            review.inputReader().readLine();
            first.addSince(start);
            if (review.inputReader().lines().noneMatch(line -> line.equals("Grades")) || review.waitFor() != 0) {
                throw new IllegalStateException("The review failed");
            }
        });
        String what = name + ", " + game.getTally().bricks() + " bricks: ";
        first.print(what + "the first text", "ms");
        whole.print(what + "the whole process", "ms");
    }
}
