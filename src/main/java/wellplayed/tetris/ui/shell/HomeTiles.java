package wellplayed.tetris.ui.shell;

import java.util.Optional;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.ChosenRules;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.imports.ImportDialog;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.training.Training;
import wellplayed.tetris.ui.versus.RivalSheet;
import wellplayed.text.Text;

/** Says which tiles and buttons the home screen has, and what each of them does. */
record HomeTiles(
        HomeScreen home,
        Screens screens,
        Navigator navigator,
        Session session,
        Settings settings,
        GameArchive archive) {
    void addAll(Optional<CardGame> faceUp) {
        addOriginals(faceUp);
        addSolo();
        addRivals();
        addTraining();
        home.addButton("menu.history", screens::showHistory);
        home.addButton("menu.progress", screens::showProgress);
        home.addButton("menu.leaderboard", screens::showLeaderboard);
        home.addButton("menu.settings", screens::showSettings);
        home.addButton("menu.controls", screens::showControls);
        home.addButton("menu.help", screens::showHelp);
    }

    private void addOriginals(Optional<CardGame> faceUp) {
        Tile classic = home.add(Group.ORIGINALS, "mode.classic", Artwork.BOARD, () -> session.start(Mode.CLASSIC));
        classic.setTitle(Text.get("home.classic"));
        classic.setOptions(HomeChoices.hardness(settings));
        home.showBest(classic, () -> bestOf(Mode.CLASSIC));
        faceUp.ifPresent(cards -> home.showBest(
                home.add(Group.ORIGINALS, "home.faceup", Artwork.CARDS, () -> screens.showFaceUp(cards)),
                () -> () -> cards.best(navigator.stage()::noticeOnce).map(String::valueOf)));
    }

    private void addSolo() {
        for (Mode mode : Mode.rankedFamilies()) {
            if (mode != Mode.CLASSIC) {
                Tile tile = home.addUnderChosenRules(
                        Group.SOLO,
                        "mode." + mode.id(),
                        Emblem.of(mode),
                        () -> session.start(Preferences.chosenLength(settings, mode)));
                settings.follow(() -> tile.setLine(Text.get(
                        "mode." + mode.id() + ".line",
                        Preferences.chosenLength(settings, mode).goal().amount())));
                home.showBest(tile, () -> bestOf(Preferences.chosenLength(settings, mode)));
            }
        }
        Runnable playDaily = () -> session.play(Attempt.ranked(DailySprint.today()));
        home.showBest(
                home.add(Group.SOLO, "home.daily", Emblem.CALENDAR, playDaily),
                () -> () -> describe(archive.bestOf(DailySprint.today())));
    }

    private void addRivals() {
        Runnable chooseRival = () -> RivalSheet.open(navigator, settings, archive, session::startMatch);
        home.showBest(home.addUnderChosenRules(Group.VERSUS, "mode.versus", Emblem.SWORDS, chooseRival), () -> {
            RuleSet rules = chosenRules().ruleSet();
            return () -> RivalSheet.strongestBeaten(archive, rules);
        });
        home.add(Group.VERSUS, "home.twoPlayers", Emblem.PEOPLE, screens.friends()::showTwoPlayers);
        home.add(Group.VERSUS, "home.network", Emblem.SIGNAL, screens.friends()::showNetwork);
        home.add(Group.VERSUS, "home.challenge", Emblem.TARGET, screens.challenges()::introduce);
        home.addUnderChosenRules(Group.VERSUS, "bot.watch", Emblem.ROBOT, screens::showBot);
    }

    private void addTraining() {
        Training training = screens.training();
        home.add(Group.IMPROVE, "home.lessons", Emblem.BOOK, training::showLessons);
        home.add(Group.IMPROVE, "coach.title", Emblem.BULB, screens::showCoach);
        home.addUnderChosenRules(Group.IMPROVE, "home.openers", Emblem.BLOCKS, training::showOpeners);
        home.addUnderChosenRules(Group.IMPROVE, "home.clears", Emblem.SPARKLE, training::showPerfectClears);
        Runnable practise =
                () -> session.practise(PracticePosition.fresh(chosenRules().ruleSet()));
        home.addUnderChosenRules(Group.IMPROVE, "mode.practice", Emblem.PENCIL, practise);
        Runnable introduceImport =
                () -> navigator.stage().open(ImportDialog.introduction(screens.loader()::importReplays));
        home.add(Group.IMPROVE, "home.import", Emblem.INBOX, introduceImport);
    }

    private ChosenRules chosenRules() {
        return settings.get(Preferences.RULES);
    }

    private Tasks.Work<Optional<String>> bestOf(Mode mode) {
        Leaderboard board = new Leaderboard(mode, chosenRules().forMode(mode));
        return () -> describe(archive.bestOf(board));
    }

    private static Optional<String> describe(Optional<GameRecord> best) {
        return best.map(game -> Stat.merit(game.mode(), game.result()));
    }
}
