package wellplayed.tetris.ui.friend;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.friend.FriendMatch;
import wellplayed.tetris.friend.LocalMatch;
import wellplayed.tetris.friend.Phase;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.net.NetMatch;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.RunningScore;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;

/** Opens the screens of matches between two people, and knows the match that is being played. */
public final class FriendScreens {
    private final Context context;
    private @Nullable TwoPlayersScreen twoPlayers;
    private @Nullable NetworkScreen network;
    private Optional<FriendMatch> current = Optional.empty();

    public FriendScreens(Context context) {
        this.context = context;
    }

    public void showTwoPlayers() {
        if (twoPlayers == null) {
            twoPlayers = new TwoPlayersScreen(context, this::play);
        }
        context.navigator.open(twoPlayers);
    }

    public void showNetwork() {
        context.navigator.open(network());
    }

    /** Shows a lobby that the command line has opened, and then its match. */
    public void await(Lobby lobby) {
        showNetwork();
        network().await(lobby);
    }

    private NetworkScreen network() {
        if (network == null) {
            network = new NetworkScreen(context, match -> play(match, List.of(Device.ANY)));
        }
        return network;
    }

    private void play(FriendMatch match, List<Device> devices) {
        current = Optional.of(match);
        context.navigator.open(new FriendScreen(context, match, devices));
    }

    /** Pauses a match on one screen. One over the network goes on, since the friend is still there. */
    public void interrupt() {
        current.filter(LocalMatch.class::isInstance).ifPresent(match -> match.setPaused(true));
    }

    /** Pauses any match, because a menu has taken the player's keys. */
    public void pause() {
        current.ifPresent(match -> match.setPaused(true));
    }

    /** Runs an action that leaves the screens of the match. If the match is still open, it asks first. */
    public void leave(Runnable action) {
        current.ifPresentOrElse(match -> context.leave(match, action), action);
    }

    /** Leaves any match or lobby, because the window is closing. */
    public void close() {
        Optional.ofNullable(network).ifPresent(NetworkScreen::cancel);
        current.ifPresent(FriendMatch::quit);
        if (current.orElse(null) instanceof NetMatch match) {
            context.tasks.write(match::awaitClosed);
        }
    }

    /**
     * What these screens need from the window.
     *
     * @param tasks the window's own, which no navigation cancels
     * @param addSounds makes a board sound
     * @param copyChallenge copies a challenge for the game on the screen
     * @param copy puts a text on the clipboard
     */
    public record Context(
            Navigator navigator,
            Routes routes,
            Tasks tasks,
            Settings settings,
            Session session,
            GameArchive archive,
            Tiles tiles,
            Consumer<GamePainter> addSounds,
            Runnable copyChallenge,
            Consumer<String> copy) {
        /** Runs an action that ends a match. It asks first if the match has begun and is not decided. */
        void leave(FriendMatch match, Runnable action) {
            if (match.phase() != Phase.ENDED
                    && match.round().hasBegun()
                    && match.score().outcome() == 0) {
                navigator.stage().open(Sheet.confirmation("friends.leaving", Text.get("friends.leaving.text"), action));
            } else {
                action.run();
            }
        }

        /** Fills a text with the matches that two people have won against each other, once the database has answered. */
        void showRunningScore(String player, String friend, Paragraph text) {
            Consumer<RunningScore> show = score -> text.setText(
                    score.won() + score.lost() == 0
                            ? Text.get("friends.running.none")
                            : Text.get("friends.running", player, score.won(), score.lost(), friend));
            navigator
                    .tasks()
                    .inDatabase(() -> archive.history().runningScore(player, friend), show, reason -> text.setText(""));
        }
    }
}
