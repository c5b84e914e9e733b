package wellplayed.tetris.ui.shell;

import wellplayed.settings.Settings;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.friend.FriendScreens;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;

/** Starts the games that the window's menu offers, and asks first where that would end something of value. */
public record NewGames(Navigator navigator, Session session, Settings settings, FriendScreens friends) {
    public void start() {
        friends.leave(session::newGame);
    }

    /** Starts Classic at another hardness. If that would end a game in progress, it asks first. */
    public void startClassicAt(Hardness hardness) {
        Runnable start = () -> {
            settings.set(Preferences.HARDNESS, hardness);
            session.start(Mode.CLASSIC);
        };
        String text = Text.get("hardness.change.text", Text.of("hardness", hardness, hardness.level()));
        Runnable ask = () -> navigator.stage().open(Sheet.confirmation("hardness.change", text, start));
        friends.leave(session.canGoOn() ? ask : start);
    }
}
