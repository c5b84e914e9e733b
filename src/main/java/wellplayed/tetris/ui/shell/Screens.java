package wellplayed.tetris.ui.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JMenu;
import wellplayed.frame.FileDialogs;
import wellplayed.frame.Frames;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.training.Lesson;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.coach.CoachScreen;
import wellplayed.tetris.ui.coach.FinesseDrill;
import wellplayed.tetris.ui.coach.FinesseRemarks;
import wellplayed.tetris.ui.coach.Hints;
import wellplayed.tetris.ui.coach.MatchReviewScreen;
import wellplayed.tetris.ui.coach.PuzzleScreen;
import wellplayed.tetris.ui.coach.ReviewScreen;
import wellplayed.tetris.ui.friend.Challenges;
import wellplayed.tetris.ui.friend.FriendScreens;
import wellplayed.tetris.ui.help.HelpScreen;
import wellplayed.tetris.ui.help.Topic;
import wellplayed.tetris.ui.history.GameChart;
import wellplayed.tetris.ui.history.HistoryScreen;
import wellplayed.tetris.ui.history.LeaderboardSheet;
import wellplayed.tetris.ui.history.ProgressScreen;
import wellplayed.tetris.ui.imports.MatchScreen;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.PadKeys;
import wellplayed.tetris.ui.input.Profile;
import wellplayed.tetris.ui.input.WindowKeys;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Pairing;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.tetris.ui.play.PlayScreen;
import wellplayed.tetris.ui.play.RaceAgainstBest;
import wellplayed.tetris.ui.play.ResultSheet;
import wellplayed.tetris.ui.practice.PracticeTools;
import wellplayed.tetris.ui.replay.BotScreen;
import wellplayed.tetris.ui.replay.ReplayScreen;
import wellplayed.tetris.ui.replay.ReplayScreen.Replays;
import wellplayed.tetris.ui.settings.SettingNames;
import wellplayed.tetris.ui.settings.SettingsScreen;
import wellplayed.tetris.ui.sound.Sound;
import wellplayed.tetris.ui.sound.Speaker;
import wellplayed.tetris.ui.training.Training;
import wellplayed.tetris.ui.versus.VersusRound;
import wellplayed.text.Text;
import wellplayed.widget.Stage;

/** Creates and opens every screen of the window. This is the only class that depends on all features. */
public final class Screens implements Routes {
    private final Settings settings;
    private final GameStore store;
    private final Session session;
    private final Tiles tiles;
    private final Navigator navigator;
    private final FileDialogs files;
    private final Speaker speaker = new Speaker();
    private final GameKeys windowKeys;
    private final HomeScreen home;
    private final PlayScreen play;
    private final PracticeTools practice;
    private final VersusRound versus;
    private final Sharing sharing;
    private final Loader loader;
    private final Training training;
    private final Challenges challenges;
    private final FriendScreens friends;
    private final Map<Class<?>, Topic> helpTopics = new HashMap<>(Map.of(PlayScreen.class, Topic.KEYS));

    /** Each screen of settings is created only once, because its listeners are never removed. */
    private final Map<Profile, SettingsScreen> settingsScreens = new HashMap<>();

    /** {@code commands} handles the keys that the screen in front does not use. */
    public Screens(
            Stage stage,
            Tasks tasks,
            Settings settings,
            GameStore store,
            Session session,
            PlayerBoard board,
            Consumer<Control> commands) {
        this.settings = settings;
        this.store = store;
        this.session = session;
        tiles = board.painter().tiles();
        navigator = new Navigator(stage, tasks, commands);
        files = new FileDialogs(stage, tasks);
        windowKeys = new GameKeys(move -> {}, move -> {}, navigator::handle);
        home = new HomeScreen(navigator, session, settings, tiles);

        ResultSheet results = new ResultSheet(navigator, this, session, settings, store.archive());
        play = new PlayScreen(navigator, session, settings, board, results);
        versus = new VersusRound(stage, tasks, session, settings, board);
        Hints hints = new Hints(tasks, session, settings, board.painter());
        FinesseRemarks.attach(session, settings, board.painter());
        board.painter().add(new RaceAgainstBest(stage, tasks, session, store.archive()));
        practice = new PracticeTools(navigator, session, settings, store.positions(), board);
        sharing = new Sharing(navigator, session, store, files, tiles);
        loader = new Loader(this, navigator, session, store, files, tasks);
        challenges = new Challenges(
                navigator, session, board, files, loader::pasteChallenge, sharing::copyChallenge, this::afterAsking);
        List.of(challenges, versus, hints, practice).forEach(play::add);
        friends = new FriendScreens(new FriendScreens.Context(
                navigator,
                this,
                tasks,
                settings,
                session,
                store.archive(),
                tiles,
                this::addSounds,
                sharing::copyChallenge,
                sharing::copy));
        training = new Training(new Training.Context(
                navigator, settings, store.training(), files, tiles, this::newBoard, loader::paste, sharing::copy));

        board.keys().setCommands(navigator::handle);
        addSounds(board.painter());
        settings.follow(() -> {
            board.apply(settings);
            windowKeys.setKeyMap(KeyMap.of(settings));
            speaker.setVolume(settings.get(Preferences.MUTED) ? 0 : settings.get(Preferences.VOLUME));
        });
    }

    /** Connects the screens to their window. Slow loading is put off until the window has been painted. */
    public void attachTo(JFrame window) {
        WindowKeys.listen(window, windowKeys);
        Frames.onFocusLost(window, this::interrupt);
        Frames.onClosed(window, speaker::close);
        Frames.onClosed(window, versus::end);
        Frames.onClosed(window, navigator::close);
        Frames.onOpened(window, () -> {
            home.startShowingBests();
            settings.reportKeysOtherThan(SettingNames.all());
            window.setTransferHandler(loader.dropHandler());
            PadKeys.listen(window, navigator.stage(), this::interrupt);
        });
    }

    /** Shows the home screen, and then the requested game or, without one, the autosave of an earlier window. */
    public void begin(Optional<Attempt> requested, Optional<CardGame> faceUp, Optional<Path> replay) {
        showHome(faceUp);
        Optional<Attempt> finished = requested.filter(game -> !game.canGoOn());
        requested.filter(game -> finished.isEmpty()).ifPresent(session::load);
        session.recover(() -> {
            finished.ifPresent(this::watch);
            replay.ifPresent(file -> loader.importReplays(List.of(file)));
        });
    }

    /** Fills the home screen, and shows it for the first time. */
    public void showHome(Optional<CardGame> faceUp) {
        new HomeTiles(home, this, navigator, session, settings, store.archive()).addAll(faceUp);
        navigator.open(home);
    }

    /** Pauses whatever is played in this window alone, because the player's attention is elsewhere. */
    public void interrupt() {
        session.interrupt();
        friends.interrupt();
    }

    public FriendScreens friends() {
        return friends;
    }

    /** Runs an action that replaces the game in front. During a match with a friend, the player is asked first. */
    void afterAsking(Runnable action) {
        friends.leave(action);
    }

    Challenges challenges() {
        return challenges;
    }

    @Override
    public void race(Attempt ghost) {
        challenges.race(ghost);
    }

    Training training() {
        return training;
    }

    PracticeTools practice() {
        return practice;
    }

    public Loader loader() {
        return loader;
    }

    public Sharing sharing() {
        return sharing;
    }

    public JMenu createPracticeMenu() {
        return practice.createMenu(() -> session.practise(PracticePosition.of(sharing.shownGame())), this::afterAsking);
    }

    public void showHome() {
        friends.leave(navigator::home);
    }

    public NewGames newGames() {
        return new NewGames(navigator, session, settings, friends);
    }

    public void showHistory() {
        navigator.open(new HistoryScreen(navigator, this, store, files, loader::resume));
    }

    public void showProgress() {
        navigator.open(new ProgressScreen(navigator, store.archive().history(), files));
    }

    public void showCoach() {
        navigator.open(new CoachScreen(navigator, this, store, tiles));
    }

    public void showFaceUp(CardGame cards) {
        Screen before = navigator.front();
        cards.open(navigator, settings);
        if (navigator.front() != before) {
            helpTopics.put(navigator.front().getClass(), Topic.FACEUP);
        }
    }

    public void showBot() {
        navigator.open(new BotScreen(navigator, settings, newBoard()));
    }

    public void showSettings() {
        showSettings(Text.get("menu.settings"), Profile.solo(settings));
    }

    @Override
    public void editPlayer(int number) {
        showSettings(Text.get("friends.side." + number), Profile.ofPlayer(settings, number));
    }

    private void showSettings(String title, Profile profile) {
        navigator.open(
                settingsScreens.computeIfAbsent(profile, own -> new SettingsScreen(navigator, title, own, tiles)));
    }

    public void showLeaderboard() {
        session.interrupt();
        leaderboard(Leaderboard.of(session.game().getSetup()), 0);
    }

    /** Opens the help where it is of most use: at the keys in a Tetris game, and otherwise at the rules. */
    public void showHelp() {
        showHelp(helpTopics.getOrDefault(navigator.front().getClass(), Topic.TETRIS));
    }

    public void showHelp(Topic topic) {
        navigator.open(new HelpScreen(navigator, KeyMap.of(settings), tiles, topic));
    }

    public void showControls() {
        showHelp(Topic.KEYS);
    }

    @Override
    public void watch(Attempt game) {
        watch(game, Optional.empty());
    }

    @Override
    public void watch(Attempt game, Pairing pairing) {
        watch(game, Optional.of(pairing));
    }

    private void watch(Attempt game, Optional<Pairing> pairing) {
        navigator.tasks().compute(() -> Replays.of(game, pairing), replays -> {
            navigator.open(new ReplayScreen(
                    navigator, this, replays, newBoard(), position -> afterAsking(() -> play.takeOver(position))));
        });
    }

    @Override
    public void open(StoredReplay replay) {
        if (replay.kind() == ImportedReplay.Kind.MATCH) {
            navigator.open(new MatchScreen(navigator, this, store.archive(), tiles, replay));
        } else {
            long game = replay.sides().get(0).game();
            navigator.tasks().inDatabase(() -> Attempt.of(store.archive().saved(game)), this::watch);
        }
    }

    @Override
    public void review(Attempt game) {
        review(game, ReplayScreen.titleOf(game.game()));
    }

    @Override
    public void review(Attempt game, String name) {
        ReviewScreen.refusal(game.game()).ifPresentOrElse(navigator.stage()::explainFailure, () -> {
            navigator.open(new ReviewScreen(reviewContext(), game, name));
        });
    }

    @Override
    public void reviewMatch(Tasks.Work<List<MatchGame>> games) {
        navigator.tasks().inDatabase(games, found -> navigator.open(new MatchReviewScreen(reviewContext(), found)));
    }

    private ReviewScreen.Context reviewContext() {
        return new ReviewScreen.Context(navigator, this, store.archive(), files, tiles);
    }

    @Override
    public void chart(SavedGame game) {
        GameChart.open(navigator, files, game);
    }

    @Override
    public void leaderboard(Leaderboard board, long gameId) {
        LeaderboardSheet.open(navigator, store.archive(), board, settings, gameId);
    }

    @Override
    public void puzzles(List<Puzzle> puzzles, Optional<TetrisGame> game) {
        navigator.open(new PuzzleScreen(navigator, settings, newBoard(), store.archive(), puzzles, game));
    }

    @Override
    public void finesseDrill() {
        navigator.open(new FinesseDrill(navigator, settings, newBoard()));
    }

    @Override
    public void lesson(Lesson lesson) {
        training.showLesson(lesson);
    }

    private BoardView newBoard() {
        BoardView board = new BoardView(tiles, true);
        addSounds(board.painter());
        return board;
    }

    private void addSounds(GamePainter painter) {
        painter.setSounds((event, game) -> Sound.of(event, game).ifPresent(speaker::play));
    }
}
