package wellplayed.tetris.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static wellplayed.widget.Layouts.layOut;

import java.awt.Component;
import java.awt.Container;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Background;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.testing.User;
import wellplayed.testing.Wiring;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.ChosenRules;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.input.KeyMap;

/** The real screens, without a display. Background work is held back, to try what happens when it is slow. */
class ScreensTest {
    private final Background background = new Background();
    private Path home;
    private Wiring window;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        window = new Wiring(home, background.tasks);
    }

    @AfterEach
    void close() {
        window.session.close();
        background.finish();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSlowReplayTakesTheScreenOnlyIfNoGameHasStartedMeanwhile(boolean gameStarted) {
        window.screens.watch(Attempt.unranked(Games.finished(1, 1)));
        if (gameStarted) {
            window.session.start(Mode.CLASSIC);
        }
        background.finish();
        assertThat(window.showsTheGame()).isEqualTo(gameStarted);
        assertThat(User.textsIn(window.stage).contains("Play from here")).isEqualTo(!gameStarted);
    }

    @Test
    void aMatchIsReviewedAsAWhole() {
        List<MatchGame> games = List.of(
                new MatchGame(1, "Ann", Attempt.unranked(Games.classic("", "OO", "drop")), 1),
                new MatchGame(
                        1,
                        "Bob",
                        Attempt.unranked(Games.classic("####.#####/".repeat(17) + "####.#####", "OO", "drop")),
                        -1));
        window.screens.reviewMatch(() -> games);
        background.runUntil(() -> User.textsIn(window.stage).contains("Cancel"));
        assertThat(User.textsIn(window.stage))
                .as("what can be read before any grade")
                .contains("Rounds won", "Round 1: Bob lost")
                .doesNotContain("Advice for Ann");
        background.finish();
        assertThat(User.textsIn(window.stage))
                .contains("Advice for Ann", "Advice for Bob", "Round 1: Bob lost", "Mistakes in 100 pieces")
                .doesNotContain("Cancel");
    }

    @Test
    void aReviewShowsItsFiguresAtOnceAndCanBeLeftUnfinished() {
        window.screens.review(Attempt.unranked(Games.classic("", "OOO", "drop*2")));
        background.runUntil(() -> User.textsIn(window.stage).contains("Cancel"));
        assertThat(User.textsIn(window.stage)).contains("Pieces", "Extra keys").doesNotContain("Summary");
        window.session.start(Mode.CLASSIC);
        background.finish();
        assertThat(window.showsTheGame()).isTrue();
    }

    @Test
    void aSprintsReviewOpensOnItsTimesBesideTheBest() throws IOException {
        Attempt best = Attempt.ranked(Setup.of(Mode.SPRINT, 7));
        Stacker.play(best.game(), 200, 2);
        new GameArchive(home, notice -> {}).record(best.snapshot(), "Ann", Instant.EPOCH);
        TetrisGame game = Games.play(best.game().getSetup(), "#########./".repeat(11) + "#########.", "IIIO", "");
        window.screens.review(Attempt.unranked(Games.play(game, "wait*30 cw right*6 drop ".repeat(3))));
        background.finish();
        assertThat(User.textsIn(window.stage)).contains("Times", "Where the seconds went", "Splits", "Difference");
    }

    @Test
    void aSlowLeaderboardDoesNotCoverAGameThatHasStarted() {
        window.screens.showLeaderboard();
        window.session.start(Mode.CLASSIC);
        background.finish();
        assertThat(window.stage.sheet()).isEmpty();
    }

    @Test
    void aSlowlyRecoveredGameWaitsAtHomeForAPlayerWhoHasMovedOn() {
        window.session.start(Mode.CLASSIC);
        Games.play(window.session.game(), "drop");
        close();
        open(home);
        window.session.recover(() -> {});
        window.screens.showSettings();
        background.finish();
        assertThat(window.showsTheGame()).isFalse();
        window.screens.showHome();
        assertThat(User.textsIn(window.stage)).contains("Go on with your game");
    }

    @Test
    void anotherScreenOrASheetPausesTheGame() {
        for (Runnable cover : List.<Runnable>of(window.screens::showHistory, window.screens::showControls)) {
            window.session.start(Mode.CLASSIC);
            cover.run();
            assertThat(window.session.state()).isEqualTo(Session.State.PAUSED);
        }
    }

    @Test
    void whatIsSharedIsTheGameOnTheScreen() {
        Sharing sharing = window.screens.sharing();
        assertThat(sharing.shownGame()).isSameAs(window.session.game());
        TetrisGame game = Games.classic("#########./#########./#########./#########.", "OIOO", "right*4 drop");
        String start = "GGGGGGGGG./GGGGGGGGG./GGGGGGGGG./GGGGGGGGG.";
        window.screens.review(Attempt.unranked(game));
        background.finish();
        assertThat(sharing.shownGame().getWell()).as("the review's error").hasToString(start);
        TetrisGame longer = Games.classic(start, "OIOO", "right*4 drop drop");
        window.screens.puzzles(List.of(new CoachNotes.Puzzle(0, game.getLog().size())), Optional.of(longer));
        background.finish();
        assertThat(sharing.shownGame().getWell())
                .as("the puzzle")
                .hasToString(game.getWell().toString());
        window.screens.showBot();
        assertThat(sharing.shownGame().getSetup().mode()).isEqualTo(Mode.ENDLESS);
    }

    @ParameterizedTest
    @ValueSource(ints = {TetrisGame.HARD_DROP, TetrisGame.EMPTY_WELL, TetrisGame.NEXT_BRICK, Edit.MIRROR})
    void aHintGoesWithItsPosition(int move) {
        window.session.practise(PracticePosition.fresh(RuleSet.MODERN));
        window.board.keys().tap(Control.HINT);
        background.finish();
        assertThat(Wiring.adviceOn(window.display)).get().asString().startsWith("Hint");
        window.board.keys().tap(Control.HINT);
        window.session.game().makeMove(move);
        background.finish();
        assertThat(Wiring.adviceOn(window.display)).isEmpty();
    }

    private void click(String name) {
        buttons(window.stage)
                .filter(button -> name.equals(button.getAccessibleContext().getAccessibleName()))
                .findFirst()
                .orElseThrow()
                .doClick(0);
    }

    private static Stream<JButton> buttons(Container parent) {
        return Stream.of(parent.getComponents())
                .filter(Component::isVisible)
                .flatMap(child -> Stream.concat(
                        child instanceof JButton button ? Stream.of(button) : Stream.empty(),
                        buttons((Container) child)));
    }

    @Test
    void theHardnessIsChosenAtHomeWithoutStartingAGame() {
        click("Hard");
        assertThat(window.showsTheGame()).isFalse();
        click("Classic");
        assertThat(window.session.game().getSetup().level()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({
        "Marathon,league",
        "Sprint,league",
        "Dig,league",
        "Practice,league",
        "Daily sprint,modern",
        "Classic,classic"
    })
    void leagueRulesAreRememberedAndHoldWhereTheModeAllowsThem(String tile, String rules) {
        assertThat(window.settings.get(Preferences.RULES)).isEqualTo(ChosenRules.MODERN);
        click("League");
        close();
        open(home);
        click(tile);
        assertThat(window.session.game().getSetup().rules()).hasToString(rules);
    }

    @Test
    void theRulesOfAMatchCanBeChosenWithTheRival() {
        click("Versus");
        click("League rules");
        click("Beginner");
        assertThat(window.session.game().getSetup().rules()).isEqualTo(RuleSet.LEAGUE);
        assertThat(window.session
                        .attempt()
                        .match()
                        .orElseThrow()
                        .rivalGame()
                        .getSetup()
                        .rules())
                .isEqualTo(RuleSet.LEAGUE);
        window.session.pause();
        assertThat(User.textsIn(window.stage)).contains("League rules");
    }

    @Test
    void aFumenTooHighToCopyIsExplained() {
        Setup league = Setup.of(RuleSet.LEAGUE, Mode.ENDLESS, 1);
        window.session.play(Attempt.unranked(Games.play(league, "#........./".repeat(26), "T", "")));
        window.screens.sharing().copyPosition();
        assertThat(String.join(" ", User.textsIn(window.stage))).contains("it has 26 rows, and a fumen holds 23");
    }

    @Test
    void anotherHardnessAsksOnlyIfItWouldEndAGame() {
        window.screens.newGames().startClassicAt(Hardness.MEDIUM);
        TetrisGame game = Games.play(window.session.game(), "drop");
        assertThat(game.getSetup().level()).isEqualTo(3);
        window.screens.newGames().startClassicAt(Hardness.EXPERT);
        click("Cancel");
        assertThat(window.session.game()).isSameAs(game);
        assertThat(window.settings.get(Preferences.HARDNESS)).isEqualTo(Hardness.MEDIUM);
        window.screens.newGames().startClassicAt(Hardness.EXPERT);
        click("Start the new game");
        assertThat(window.session.game().getSetup().level()).isEqualTo(9);
    }

    @Test
    void withoutAGameThereIsNothingToSaveCopyOrExport() {
        Sharing sharing = window.screens.sharing();
        sharing.save();
        sharing.copyPosition();
        sharing.exportPicture();
        assertThat(refusedActions()).containsExactly("save", "copy", "export");
        sharing.copyGame();
        assertThat(refusedActions())
                .as("a repeated notice replaces the earlier")
                .containsExactly("save", "export", "copy");
    }

    private List<String> refusedActions() {
        return User.textsIn(window.stage).stream()
                .filter(text -> text.contains("nothing to"))
                .map(text -> text.replaceAll(".*nothing to (\\w+).*", "$1"))
                .toList();
    }

    @Test
    void helpOpensAtTheKeysInAGameAndAtTheRulesElsewhere() {
        window.screens.showHelp();
        assertThat(User.textsIn(window.stage)).contains("Fill rows");
        window.settings.set(KeyMap.setting(Control.HOLD), List.of(KeyEvent.VK_Q));
        window.session.start(Mode.CLASSIC);
        window.screens.showHelp();
        assertThat(User.textsIn(window.stage)).contains("Keyboard", "Q", "Click on the ghost");
    }

    @Test
    void theHistoryNamesRivalsAndDailySprints() throws IOException {
        GameArchive archive = new GameArchive(home, Assertions::fail);
        Attempt round = Attempt.ranked(Setup.of(Mode.VERSUS, 1)).against("expert");
        for (Attempt game :
                List.of(round, Attempt.ranked(DailySprint.today()), Attempt.ranked(Setup.of(Mode.SPRINT, 1)))) {
            Games.play(game.game(), "drop*99");
            archive.record(game.snapshot(), "Ann", Instant.EPOCH);
        }
        window.screens.showHistory();
        background.finish();
        assertThat(String.join("\n", User.textsIn(window.stage)))
                .containsSubsequence("| Sprint |", "| Daily sprint |", "| Versus Expert | Lost |");
    }

    @ParameterizedTest
    @CsvSource({"640,470", "1366,720"})
    void arrowKeysFollowTheLayout(int width, int height) {
        JComponent page = window.stage.screen();
        page.setSize(width, height);
        layOut(page);
        JButton focus = buttons(page).filter(Tile.class::isInstance).findFirst().orElseThrow();
        List<String> visited = new ArrayList<>();
        for (String key : "DOWN DOWN DOWN DOWN DOWN DOWN DOWN UP UP UP".split(" ")) {
            focus = ArrowKeys.next(page, focus, ArrowKeys.Direction.valueOf(key))
                    .orElse(focus);
            visited.add(focus.getAccessibleContext().getAccessibleName());
        }
        assertThat(visited)
                .startsWith("Easy")
                .endsWith(
                        width < 700
                                ? "Leaderboard Openers Network Sprint".split(" ")
                                : "Progress,Coach,Two players,Endless".split(","));
    }
}
