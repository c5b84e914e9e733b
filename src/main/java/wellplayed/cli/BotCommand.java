package wellplayed.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.tbp.Forfeit;
import wellplayed.tetris.tbp.OutsideBot;
import wellplayed.tetris.tbp.TbpClient;

@Command(
        name = "bot",
        description = "Lets the bot play, and prints its average results.",
        footer = {
            "  wellplayed tetris bot --mode sprint --save sprint.wpgame",
            "  wellplayed tetris bot --bot \"java -cp wellplayed.jar:. MyBot\" --bricks 200",
            "  wellplayed tetris bot --survival --games 100"
        })
final class BotCommand extends ReportCommand {
    private static final int MAX_GAMES = 1_000_000;
    private static final int DEFAULT_BRICKS = 3000;
    private static final int DEFAULT_NODES = 20_000;
    private static final int MAX_NODES = 20_000_000;

    /** The bot presses a key every two steps, which is thirty keys a second. */
    private static final int STEPS_PER_KEY = 2;

    @Mixin
    private SetupOptions options = new SetupOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "The number of games. Each uses the next seed (default: 1).")
    private int games = 1;

    @Option(
            names = "--bricks",
            paramLabel = "N",
            description = "Stop each game after N pieces (default: 3000 if the mode has no end).")
    private @Nullable Integer bricks;

    @Option(names = "--nodes", paramLabel = "N", description = "The positions to evaluate per piece (default: 20000).")
    private @Nullable Integer nodes;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the last game.")
    private @Nullable Path save;

    @Option(
            names = "--bot",
            paramLabel = "BOT",
            description = "Let another bot play: a strength, or a TBP program with its arguments.")
    private @Nullable String command;

    @Option(names = "--think", paramLabel = "MS", description = "That bot's thinking time per piece (default: 0).")
    private @Nullable Integer think;

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Mixin
    private SurvivalOptions survival = new SurvivalOptions();

    private volatile int gamesDone;
    private volatile int bricksDone;

    @Override
    void run() throws IOException {
        inRange("--games", games, 1, MAX_GAMES);
        if (bricks != null) {
            inRange("--bricks", bricks, 1, SavedGame.MAX_BRICKS);
        }
        if (command != null) {
            playOutside(command);
        } else if (think != null) {
            throw usageError("error.bot.think");
        } else if (!survival.isChosen(this)) {
            Setup setup = fromArguments(options::toSetup);
            int budget = inRange("--nodes", nodes == null ? DEFAULT_NODES : nodes, 1, MAX_NODES);
            Bot bot = new Bot(Objective.of(setup).weights(), threads.count(this));
            play(setup, situation -> bot.plan(situation, budget).first());
        } else if (options.isAnyButSeedGiven() || nodes != null || save != null) {
            throw usageError("error.survival.options");
        } else {
            long maxBricks = bricks == null ? Long.MAX_VALUE : bricks;
            survival.run(this, options.toSetup().seed(), games, maxBricks, threads.count(this));
        }
    }

    private void playOutside(String bot) throws IOException {
        Setup setup = fromArguments(() -> options.toSetup(Mode.ENDLESS));
        Duration thinking =
                Duration.ofMillis(inRange("--think", think == null ? 0 : think, 0, MatchCommand.MAX_THINK_MILLIS));
        if (nodes != null
                || survival.isChosen(this)
                || spec().commandLine().getParseResult().hasMatchedOption("--threads")) {
            throw usageError("error.bot.outsideOptions");
        } else if (!setup.rules().has(Property.HOLD)) {
            throw usageError("error.bot.classic");
        }
        try (TbpClient client = TbpClient.start(bot, setup.seed(), terminal()::relay)) {
            client.greet();
            play(setup, client.asStrategy(thinking));
        } catch (Forfeit e) {
            throw new IOException(OutsideBot.describe(e), e);
        } catch (UncheckedIOException e) {
            throw new IOException(OutsideBot.describe(requireNonNull(e.getCause())), e);
        }
    }

    private void play(Setup setup, Strategy bot) throws IOException {
        boolean endless = setup.mode().goal().equals(Goal.NONE) || setup.mode().hasRival();
        int maxBricks = bricks != null ? bricks : endless ? DEFAULT_BRICKS : SavedGame.MAX_BRICKS;
        List<Result> results = new ArrayList<>();
        long totalAttack = 0;
        int toppedOut = 0;
        ProgressLine progress = new ProgressLine(
                terminal(), seconds -> "Game " + (gamesDone + 1) + " of " + games + ", piece " + bricksDone);
        try (progress) {
            for (int number = 0; number < games; number++) {
                gamesDone = number;
                TetrisGame game = new TetrisGame(setup.withSeed(setup.seed() + number));
                BotController controller = BotController.of(bot, STEPS_PER_KEY);
                while (!game.isOver() && game.getTally().bricks() < maxBricks) {
                    controller.step(game);
                    bricksDone = game.getTally().bricks();
                }
                results.add(Result.of(game));
                totalAttack += game.getTally().attack();
                toppedOut += game.isOver() && !game.getTally().isGoalReached() ? 1 : 0;
                if (save != null && number == games - 1) {
                    Saves.save(save, game);
                }
            }
        }
        reportMeans(setup, results, totalAttack, toppedOut);
    }

    private void reportMeans(Setup setup, List<Result> results, long totalAttack, int toppedOut) {
        double lines = mean(results, Result::lines);
        double score = mean(results, Result::score);
        double placed = mean(results, Result::bricks);
        double seconds = mean(results, Result::steps) / Gravity.STEPS_PER_SECOND;
        double attackPerBrick = totalAttack / Math.max(1, placed * games);

        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("games", games);
        fields.put("seed", setup.seed());
        fields.put("meanLines", lines);
        fields.put("meanScore", score);
        fields.put("meanBricks", placed);
        fields.put("meanSeconds", seconds);
        fields.put("attackPerBrick", attackPerBrick);
        fields.put("toppedOut", toppedOut);
        fields.put("lines", results.stream().map(Result::lines).toList());

        String mode = setup.mode().id();
        String heading = format("Games: %d of %s, from seed %d. Topped out: %d.", games, mode, setup.seed(), toppedOut);
        String means = format(
                "Averages: %.1f lines, %.0f points, %.1f pieces, %.1f s of game time.", lines, score, placed, seconds);
        String attack = setup.rules().has(Property.ATTACK) ? format(" Attack per piece: %.3f.", attackPerBrick) : "";
        report(fields, List.of(heading, means + attack));
    }

    private static double mean(List<Result> results, ToDoubleFunction<Result> figure) {
        return results.stream().mapToDouble(figure).average().orElse(0);
    }
}
