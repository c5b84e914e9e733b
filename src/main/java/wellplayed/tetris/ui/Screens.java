package wellplayed.tetris.ui;

import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.tetris.ui.screen.ControlsSheet;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.HomeScreen;
import wellplayed.tetris.ui.screen.LeaderboardSheet;
import wellplayed.tetris.ui.screen.SettingsScreen;

/** The way from each screen of the window to the others. */
final class Screens {
    private final Desk desk;
    private final TetrisDisplay display;
    private final Session session;
    private final HomeScreen home;
    private @Nullable JComponent settings;
    private Runnable leaveSettings = this::showHome;

    Screens(Desk desk, TetrisDisplay display, Launch launch) {
        this.desk = desk;
        this.display = display;
        this.session = new Session(desk, display, this::showHome);
        this.home = new HomeScreen(desk, session::resume);
        Mode.ranked().forEach(this::addTile);
        home.addTile(
                "home.daily",
                () -> session.play(Attempt.ranked(DailySprint.today())),
                keeper -> keeper.archive().bestOf(DailySprint.today()).map(Screens::merit));
        launch.faceUp()
                .ifPresent(faceUp -> home.addTile(
                        "home.faceup",
                        () -> faceUp.open(desk.workshop()),
                        keeper -> faceUp.best(desk.workshop()).map(String::valueOf)));
        home.addButton("menu.leaderboard", this::showLeaderboard);
        home.addButton("menu.settings", this::showSettings);
        home.addButton("menu.controls", this::showControls);
        if (launch.game().isPresent()) {
            desk.stage().show(display);
        } else {
            home.show(false);
        }
    }

    private void addTile(Mode mode) {
        home.addTile(
                "mode." + mode.id(),
                () -> session.start(mode),
                keeper -> keeper.archive().bestOf(mode).map(Screens::merit));
    }

    private static String merit(GameRecord game) {
        return Figure.merit(game.mode(), game.result());
    }

    Session session() {
        return session;
    }

    void refreshBests() {
        home.refreshBests();
    }

    void showHome() {
        session.pause();
        home.show(session.hasGameInHand());
        refreshBests();
    }

    void showSettings() {
        session.pause();
        leaveSettings = desk.stage().screen() == display ? session::comeBack : this::showHome;
        if (settings == null) {
            settings = SettingsScreen.create(desk, new TryOut(desk.settings()), () -> leaveSettings.run());
        }
        desk.stage().show(settings);
    }

    void showLeaderboard() {
        session.pause();
        LeaderboardSheet.open(desk, display.getGame().getSetup().mode(), 0);
    }

    void showControls() {
        session.pause();
        desk.stage().open(ControlsSheet.of(KeyMap.of(desk.settings())));
    }
}
