package wellplayed.tools.tune;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Survival;
import wellplayed.tetris.bot.Weights;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** Plays seeded games with some weights, and says how well they went: the more, the better. */
record Trial(String column, int bricks, int nodes, int rows) {
    /** The sizes of the attacks that the stand-in for a rival sends. */
    private static final int[] ATTACKS = {1, 1, 2, 2, 4, 4, 5, 5, 5, 5, 5, 7};

    private static final double RIVAL_ATTACK_PER_BRICK = 0.75;

    /** What going out costs, in bricks of play. In classic, survival comes first. */
    private static final int BRICKS_PER_OUT = 40;

    private static final int BRICKS_PER_CLASSIC_OUT = 2500;

    /** What a win is worth beside the lead in attack, which is counted too because it is far less noisy. */
    private static final int ROWS_PER_WIN = 15;

    private static final int LONGEST_GAME = 300;

    double merit(Weights weights, long seed) {
        if (column.equals(Survival.OURS)) {
            return survival(weights, seed);
        }
        Objective objective = Objective.valueOf(column.toUpperCase(Locale.ROOT));
        if (objective == Objective.LEAGUE || objective == Objective.BLIND) {
            return duels(weights, objective == Objective.BLIND, seed);
        }
        Bot bot = new Bot(objective.weightsWith(weights), 1);
        Random seeds = new Random(seed);
        double earned = 0;
        int spent = 0;
        int cost = objective == Objective.CLASSIC ? BRICKS_PER_CLASSIC_OUT : BRICKS_PER_OUT;
        for (int number = 0, played = 0; played < bricks; number++) {
            TetrisGame game = new TetrisGame(
                    Setup.of(modeOf(objective), seeds.nextLong()).withLevel(objective == Objective.CLASSIC ? 6 : 1));
            boolean attacked = objective == Objective.VERSUS && number % 3 != 0;
            earned += play(
                    game, bot, objective, attacked, objective == Objective.CLASSIC ? bricks - played : LONGEST_GAME);
            played += game.getTally().bricks();
            spent += game.getTally().bricks()
                    + (game.isOver() && !game.getTally().isGoalReached() ? cost : 0);
        }
        return earned / spent;
    }

    /** Plays the versus weights, since the worth of a surge or of caution depends on a real rival. Returns the lead a brick. */
    private double duels(Weights weights, boolean isBlind, long seed) {
        Random seeds = new Random(seed);
        double lead = 0;
        int played = 0;
        while (played < bricks) {
            Weights rival = Objective.VERSUS.weights();
            Duel duel = isBlind
                    ? WeightsMatch.playBlind(weights, rival, nodes, seeds.nextLong())
                    : WeightsMatch.play(weights, rival, nodes, seeds.nextLong());
            Tally own = duel.first().getTally();
            lead += ROWS_PER_WIN * duel.lead()
                    + own.attack()
                    - duel.second().getTally().attack();
            played += own.bricks();
        }
        return lead / played;
    }

    /** Returns the logarithm of the bricks for each game that ends. */
    private double survival(Weights weights, long seed) {
        Survival survival = new Survival(weights, rows);
        Random seeds = new Random(seed);
        int games = 0;
        for (; survival.bricks() < bricks; games++) {
            survival.play(seeds.nextLong(), bricks - survival.bricks());
        }
        return Math.log((double) bricks / games);
    }

    private double play(TetrisGame game, Bot bot, Objective objective, boolean attacked, int most) {
        Random rival = new Random(game.getSetup().seed());
        double chance =
                RIVAL_ATTACK_PER_BRICK / Arrays.stream(ATTACKS).average().orElseThrow();
        double[] points = {0};
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock) {
                points[0] += game.getSetup().rules().scoring().points(lock.clear()) / 100.0;
            }
        });
        BotController controller =
                BotController.of(situation -> bot.plan(situation, nodes).first(), 2);
        while (!game.isOver() && game.getTally().bricks() < most) {
            if (objective == Objective.CLASSIC) {
                controller.step(game); // Under gravity, which makes a high stack or a tuck a risk.
                continue;
            }
            Situation situation = Situation.of(game);
            int attack = ATTACKS[rival.nextInt(ATTACKS.length)];
            if (rival.nextDouble() < chance && attacked) {
                game.makeMove(Rivalry.attack(attack));
            }
            BotController.place(game, bot.plan(situation, nodes).first());
        }
        Tally tally = game.getTally();
        int done = game.getSetup().mode().goal().amount() - (int) tally.remaining();
        return switch (objective) {
            case VERSUS, BLIND, LEAGUE -> tally.attack();
            case SCORE, CLASSIC -> points[0];
            case DIG -> done;
            case SPRINT -> done * 300.0 / (tally.keys() + softDrops(game)) * tally.bricks() / 100;
        };
    }

    /** A row of soft drop takes about a third of a key's time. */
    private static double softDrops(TetrisGame game) {
        double[] rows = {0};
        game.getLog().forEachRun((code, count) -> rows[0] += Move.kind(code) == TetrisGame.SOFT_DROP ? count : 0);
        return rows[0] / 3;
    }

    private static Mode modeOf(Objective objective) {
        return objective == Objective.SCORE ? Mode.ENDLESS : Mode.valueOf(objective.name());
    }
}
