package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Setup;

@Command(
        name = "bot",
        description = "Lets the bot play, and prints the means of its games.",
        footer = {
            "  wellplayed tetris bot --mode sprint --save sprint.wpgame",
            "  wellplayed tetris bot --survival --games 100"
        })
final class BotCommand extends ReportCommand {
    private static final int MOST_GAMES = 1_000_000;
    private static final int USUAL_BRICKS = 3000;
    private static final int USUAL_NODES = 20_000;
    private static final int MOST_NODES = 20_000_000;

    /** One key in every two steps: thirty a second. */
    private static final int STEPS_PER_KEY = 2;

    @Mixin
    SetupOptions options = new SetupOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "The games to play; game i, from 0, has the seed N + i (default: 1).")
    int games = 1;

    @Option(
            names = "--bricks",
            paramLabel = "N",
            description = "Stop each game after so many (default: 3000 if the mode has no end).")
    @Nullable
    Integer bricks;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "The positions to judge for each brick (default: 20000).")
    @Nullable
    Integer nodes;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the last game.")
    @Nullable
    Path save;

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Mixin
    SurvivalOptions survival = new SurvivalOptions();

    private volatile int gamesDone;
    private volatile int bricksDone;

    BotCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws IOException {
        within("--games", games, 1, MOST_GAMES);
        if (bricks != null) {
            within("--bricks", bricks, 1, SavedGame.MAX_BRICKS);
        }
        if (!survival.isChosen(this)) {
            play(fromArguments(options::toSetup));
        } else if (options.rules != null
                || options.mode != null
                || options.level != null
                || nodes != null
                || save != null) {
            throw wrongCall("error.survival.options");
        } else {
            survival.run(
                    this,
                    options.toSetup().seed(),
                    games,
                    bricks == null ? Long.MAX_VALUE : bricks,
                    threads.count(this));
        }
    }

    private void play(Setup setup) throws IOException {
        int budget = within("--nodes", nodes == null ? USUAL_NODES : nodes, 1, MOST_NODES);
        boolean endless = setup.mode().goal().equals(Goal.NONE) || setup.mode().hasRival();
        int most = bricks != null ? bricks : endless ? USUAL_BRICKS : SavedGame.MAX_BRICKS;
        Bot bot = new Bot(Objective.of(setup).weights(), threads.count(this));
        BotReport means = new BotReport(setup);
        ProgressLine progress = new ProgressLine(
                terminal, seconds -> "Game " + (gamesDone + 1) + " of " + games + ", brick " + bricksDone);
        try (progress) {
            for (int number = 0; number < games; number++) {
                gamesDone = number;
                TetrisGame game = new TetrisGame(setup.withSeed(setup.seed() + number));
                BotController controller = BotController.of(
                        situation -> bot.plan(situation, budget).first(), STEPS_PER_KEY);
                while (!game.isOver() && game.getTally().bricks() < most) {
                    controller.step(game);
                    bricksDone = game.getTally().bricks();
                }
                means.add(game);
                if (save != null && number == games - 1) {
                    Saves.save(save, game);
                }
            }
        }
        report(means.fields(), means.lines());
    }
}
