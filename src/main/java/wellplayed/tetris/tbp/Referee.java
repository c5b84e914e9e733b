package wellplayed.tetris.tbp;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Text;

/** Plays versus games between two bots, which take turns without gravity. A bot that forfeits is restarted. */
public final class Referee implements AutoCloseable {
    /** The game time of a pair of turns. It is long enough for garbage to rise under any rules, and shorter than the lock delay. */
    private static final int STEPS_PER_TURN = 20;

    private final List<Side> sides;
    private final RuleSet rules;
    private final Duration thinking;

    /** Takes the bots' commands, as for {@link TbpClient#start}, the rules, and the thinking time for each brick.
     *
     * @param onErrorLine gets each line of a bot's standard error with the bot's name in front, on any thread
     */
    public Referee(String first, String second, RuleSet rules, Duration thinking, Consumer<String> onErrorLine) {
        this.sides = List.of(new Side(first, onErrorLine), new Side(second, onErrorLine));
        this.rules = rules;
        this.thinking = thinking;
    }

    /** Returns the name of the first bot (side 0) or the second (side 1). */
    public String name(int side) {
        return sides.get(side).name;
    }

    /**
     * Plays one game. The seed determines the bricks and which bot moves first.
     *
     * @throws IOException if a bot's program cannot be started, or does not get ready for its first game
     */
    public GameResult play(long seed) throws IOException {
        Setup setup = Setup.of(rules, Mode.VERSUS, seed);
        Duel duel = Duel.between(new TetrisGame(setup), new TetrisGame(setup));
        sides.get(0).begin(duel.first(), 2 * seed);
        sides.get(1).begin(duel.second(), 2 * seed + 1);
        List<Side> order = seed % 2 == 0 ? sides : List.of(sides.get(1), sides.get(0));
        order.forEach(Side::show);
        while (!duel.isOver() && sides.stream().allMatch(side -> side.forfeit.isEmpty())) {
            order.forEach(side -> side.move(thinking));
            sides.forEach(side -> endTurn(side.game));
            duel.settle();
        }
        sides.forEach(Side::end);
        int forfeited = Boolean.compare(
                sides.get(1).forfeit.isPresent(), sides.get(0).forfeit.isPresent());
        List<String> forfeits =
                sides.stream().flatMap(side -> side.forfeit.stream()).toList();
        return new GameResult(forfeits.isEmpty() ? duel.lead() : forfeited, duel, forfeits);
    }

    /** Lets the time of a turn pass in a game, without any brick falling. */
    public static void endTurn(TetrisGame game) {
        for (int step = 0; step < STEPS_PER_TURN; step++) {
            game.makeMove(TetrisGame.TICK);
        }
    }

    @Override
    public void close() {
        sides.forEach(Side::closeBot);
    }

    /**
     * How a game ended.
     *
     * @param lead 1 if the first bot won, -1 if the second did, and 0 for a draw
     * @param forfeits a sentence for each bot that forfeited, saying why
     */
    public record GameResult(int lead, Duel duel, List<String> forfeits) {}

    private static final class Side {
        /** Until a bot has said its name, its command stands in for that, and can be long. */
        private static final int LABEL_LENGTH = 24;

        private final String command;
        private final Consumer<String> onErrorLine;
        private volatile String name;
        private @Nullable TbpClient bot;
        private boolean wasEverReady;
        private TetrisGame game = new TetrisGame();
        private Optional<String> forfeit = Optional.empty();

        Side(String command, Consumer<String> onErrorLine) {
            this.onErrorLine = onErrorLine;
            this.command = command;
            this.name = Excerpt.of(command);
        }

        void begin(TetrisGame newGame, long seed) throws IOException {
            game = newGame;
            forfeit = Optional.empty();
            try {
                if (bot == null) {
                    bot = TbpClient.start(
                            command,
                            seed,
                            line -> onErrorLine.accept(
                                    Text.get("error.tbp.line", Text.shorten(name, LABEL_LENGTH), line)));
                    bot.greet();
                    name = bot.name();
                    wasEverReady = true;
                }
            } catch (Forfeit e) {
                if (!wasEverReady) {
                    throw new IOException(Text.get("error.tbp.neverReady", Excerpt.of(command), e.getMessage()), e);
                }
                recordForfeit(e);
            }
        }

        void show() {
            if (bot != null && !game.isOver()) {
                bot.show(Situation.of(game));
            }
        }

        void move(Duration thinking) {
            try {
                if (bot != null && !game.isOver()) {
                    BotController.place(game, bot.ask(thinking));
                    show();
                }
            } catch (Forfeit e) {
                recordForfeit(e);
            }
        }

        void end() {
            if (bot != null) {
                bot.stop();
            }
        }

        private void recordForfeit(Forfeit fault) {
            forfeit = Optional.of(Text.get("error.tbp.forfeit", name, fault.getMessage()));
            closeBot();
        }

        void closeBot() {
            if (bot != null) {
                bot.close();
                bot = null;
            }
        }
    }
}
