package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.net.BotSide;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.net.NetMatch;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.play.StepClock;
import wellplayed.tetris.records.Attempt;
import wellplayed.text.Text;

/** What {@code tetris host} and {@code tetris join} share: who plays, and the report of the result. */
abstract class NetCommand extends ReportCommand {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(StepClock.POLL_MILLIS);

    @Option(names = "--name", paramLabel = "NAME", description = "Your name (default: the one in the settings).")
    private @Nullable String name;

    @Option(
            names = "--bot",
            paramLabel = "STRENGTH",
            description = "Let the bot play, without a window: beginner, casual, skilled, expert or master.")
    private @Nullable String bot;

    @Option(
            names = "--save",
            paramLabel = "FOLDER",
            converter = FileOrFolder.class,
            description = "With --bot, save each round there as round-N.wpgame.")
    private @Nullable Path folder;

    /** Starts listening or connecting. */
    abstract Lobby open(String ownName) throws IOException;

    @Override
    final void run() throws IOException {
        Optional<Strength> strength = Optional.ofNullable(bot).map(this::strengthOf);
        if (strength.isPresent()) {
            String title = Text.get("network.bot", Text.of("strength", strength.get()));
            playByBot(open(Objects.toString(name, title)), strength.get());
        } else if (folder != null) {
            throw usageError("error.net.saveNeedsBot");
        } else {
            Windows.requireDisplay();
            Settings settings = new Settings(terminal().dataFolder(), notice -> {}, write -> {});
            Lobby lobby = open(Objects.toString(name, settings.get(PlayerName.SETTING)));
            Windows.tetris(terminal().dataFolder(), lobby);
            lobby.match().ifPresent(this::report);
        }
    }

    private Strength strengthOf(String typed) {
        return Strength.ofId(typed.strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> usageError("error.net.strength", typed));
    }

    private void playByBot(Lobby lobby, Strength strength) throws IOException {
        List<Attempt> rounds = new ArrayList<>();
        try {
            while (lobby.poll(rounds::add).isEmpty()) {
                LockSupport.parkNanos(POLL_NANOS);
            }
            play(lobby.match().orElseThrow(), strength);
        } finally {
            lobby.cancel();
        }
        NetMatch match = lobby.match().orElseThrow();
        match.awaitClosed();
        save(rounds, match.isHost());
        if (match.score().outcome() == 0) {
            throw new IOException(match.news());
        }
        report(match);
    }

    /** Plays in real time, as a person does, until the match is decided or has ended early. */
    private static void play(NetMatch match, Strength strength) {
        BotSide side = new BotSide(match, seed -> BotController.of(strength.strategy(seed), strength.stepsPerKey()));
        StepClock clock = new StepClock(System::nanoTime);
        while (!side.isDone()) {
            side.play(clock.takeDueSteps());
            LockSupport.parkNanos(POLL_NANOS);
        }
    }

    /** Both sides write the host's game first, so their files are the same. */
    private void save(List<Attempt> rounds, boolean isHost) throws IOException {
        Path target = folder;
        for (int i = 0; target != null && i < rounds.size(); i++) {
            Attempt round = isHost ? rounds.get(i) : rounds.get(i).otherSide();
            Saves.saveIn(target, "round-" + (i + 1), round.snapshot().saved());
        }
    }

    private void report(NetMatch match) {
        Match score = match.isHost() ? match.score() : match.score().swapped(match.game());
        Friends names = score.friends().orElseThrow();
        report(
                Map.of("wins", List.of(score.won(), score.lost())),
                List.of(Text.get("friends.score", names.player(), score.won(), score.lost(), names.friend())));
    }
}
