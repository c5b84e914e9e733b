package wellplayed.tetris.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Drill;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.ui.history.GameChart;
import wellplayed.tetris.ui.history.HistoryScreen;
import wellplayed.tetris.ui.history.ProgressScreen;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.tetris.ui.screen.ControlsSheet;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.GameFiles;
import wellplayed.tetris.ui.screen.HomeScreen;
import wellplayed.tetris.ui.screen.LeaderboardSheet;
import wellplayed.tetris.ui.screen.SettingsScreen;
import wellplayed.tetris.ui.screen.VersusSheets;
import wellplayed.theme.Background;

/** The way from each screen of the window to the others. */
final class Screens {
    private final Desk desk;
    private final TetrisDisplay display;
    private final Session session;
    private final Advisor advisor;
    private final CoachScreens coach;
    private final HomeScreen home;
    private final PracticeRoom practice;
    private Optional<Watching> watching = Optional.empty();
    private Consumer<TetrisDisplay> onNewDisplay = other -> {};
    private @Nullable JComponent settings;
    private Runnable leaveSettings = this::showHome;

    Screens(Desk desk, TetrisDisplay display, Launch launch) {
        this.desk = desk;
        this.display = display;
        this.session = new Session(
                desk,
                display,
                new Session.Exits(this::showHome, game -> watch(game, this::showHome), this::reviewLastGame));
        this.coach = new CoachScreens(desk, other -> onNewDisplay.accept(other));
        this.advisor = new Advisor(desk.settings(), display);
        this.practice = new PracticeRoom(desk, display, session);
        session.addBar(practice.bar());
        this.home = new HomeScreen(desk, session::goOn);
        furnishHome(launch);
        if (launch.game().isEmpty()) {
            home.show(false);
        }
    }

    private void furnishHome(Launch launch) {
        Mode.ranked().forEach(this::addTile);
        home.addTile(
                "home.daily",
                () -> session.play(Attempt.ranked(DailySprint.today())),
                keeper -> keeper.archive().bestOf(DailySprint.today()).map(Screens::merit));
        home.addTile(
                "mode.versus", () -> VersusSheets.choose(desk, session::startMatch), VersusSheets::strongestBeaten);
        home.addTile("coach.title", this::showCoach, keeper -> Optional.empty());
        home.addTile("mode.practice", () -> practice.enter(Drill.fresh(RuleSet.MODERN)), keeper -> Optional.empty());
        launch.faceUp()
                .ifPresent(faceUp -> home.addTile(
                        "home.faceup",
                        () -> faceUp.open(desk.workshop()),
                        keeper -> faceUp.best(desk.workshop()).map(String::valueOf)));
        home.addTile("bot.watch", this::showBot, keeper -> Optional.empty());
        home.addButton("menu.history", this::showHistory);
        home.addButton("menu.progress", this::showProgress);
        home.addButton("menu.leaderboard", this::showLeaderboard);
        home.addButton("menu.settings", this::showSettings);
        home.addButton("menu.controls", this::showControls);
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

    PracticeRoom practice() {
        return practice;
    }

    /** Has each further display, such as a replay's, handed over when it is made. */
    void onNewDisplay(Consumer<TetrisDisplay> listener) {
        onNewDisplay = listener;
    }

    /** Returns the game as it is on the screen: a replay's at its place, or else the one in hand. */
    TetrisGame shownPosition() {
        return onStage().map(replay -> replay.display().getGame()).orElse(display.getGame());
    }

    /** Returns the whole of the game that is on the screen. */
    Attempt shownAttempt() {
        return onStage().map(replay -> replay.whole().get()).orElse(session.attempt());
    }

    private Optional<Watching> onStage() {
        return watching.filter(replay -> replay.display().isShowing());
    }

    /** Passes on a key that concerns the game, if the game is in front. */
    void obey(Control command) {
        if (!session.isInFront()) {
            onStage()
                    .filter(shown ->
                            command == Control.REVIEW && desk.stage().sheet().isEmpty())
                    .ifPresent(shown -> shown.review().run());
        } else if (command == Control.HINT) {
            advisor.hint();
        } else if (practice.isOpen() && command == Control.RESTART) {
            practice.retry();
        } else if (practice.isOpen() && command == Control.UP) {
            practice.stepUp();
        } else {
            session.obey(command);
        }
    }

    /** Opens a save: to go on with it, or to watch it if it is over. */
    void open(Path file) {
        session.pause();
        GameFiles.open(desk, file, session::load);
    }

    void showHistory() {
        session.pause();
        HistoryScreen.Actions actions = new HistoryScreen.Actions() {
            @Override
            public void watch(SavedGame game) {
                desk.ask(games -> Attempt.of(game), played -> Screens.this.watch(played, Screens.this::showHistory));
            }

            @Override
            public void review(Attempt game) {
                coach.review(game, Screens.this::showHistory);
            }

            @Override
            public void goOn(Attempt game) {
                session.load(game);
            }
        };
        HistoryScreen.open(desk, actions, this::showHome);
    }

    void showProgress() {
        session.pause();
        ProgressScreen.open(desk, this::showHome);
    }

    void showBot() {
        session.pause();
        BotShow show = new BotShow(desk.settings());
        onNewDisplay.accept(show.display());
        watching =
                Optional.of(new Watching(() -> Attempt.unranked(show.display().getGame()), show.display(), () -> {}));
        desk.stage().show(show.screen(this::showHome));
    }

    private void watch(Attempt attempt, Runnable back) {
        TetrisGame game = attempt.game();
        Background.compute(() -> new Replay(game), replay -> {
            ReplayViewer viewer = new ReplayViewer(replay, attempt.match(), desk.settings());
            Runnable review = () -> coach.review(attempt, () -> watch(attempt, back));
            onNewDisplay.accept(viewer.display());
            watching = Optional.of(new Watching(() -> attempt, viewer.display(), review));
            desk.stage()
                    .show(viewer.screen(
                            place -> practice.enter(Drill.of(place)),
                            () -> GameChart.open(desk, SavedGame.of(game)),
                            review,
                            back));
        });
    }

    private void reviewLastGame(Attempt game) {
        coach.review(game, session::comeBack);
    }

    void showCoach() {
        session.pause();
        coach.habits(this::showHome);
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
        leaveSettings = session.isOnStage() ? session::comeBack : this::showHome;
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

    private record Watching(Supplier<Attempt> whole, TetrisDisplay display, Runnable review) {}
}
