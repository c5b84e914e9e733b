package wellplayed.tetris.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.settings.Settings;
import wellplayed.store.Database;
import wellplayed.testing.Background;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SaveLimit;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.GameEvent.Signal;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.Session.State;

/** The life of a game, with real files and a real database, but with no window and no clock. */
class SessionTest {
    private final List<GameEvent> events = new ArrayList<>();
    private final Background background = new Background();
    private Path home;
    private GameStore store;
    private Session session;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = folder;
        store = new GameStore(home, background.failures::add);
        Settings settings = new Settings(home, background.failures::add, background.tasks::write);
        session = new Session(new TetrisGame(), store, settings, background.tasks);
        session.addListener(event -> {
            if (event instanceof State || event instanceof Session.Recorded || event == Signal.STARTED) {
                events.add(event);
            }
        });
    }

    @AfterEach
    void close() {
        session.close();
        background.finish();
    }

    private void reopen() {
        close();
        open(home);
        session.recover(() -> {});
    }

    private void play(String moves) {
        Games.play(session.game(), moves);
    }

    private List<GameRecord> history() throws IOException {
        background.finish();
        return store.archive().history().page(Optional.empty(), 0, 99);
    }

    @Test
    void aGameStartsPausesGoesOnEndsAndIsRecordedOnce() throws IOException {
        session.start(Mode.CLASSIC);
        play("drop");
        session.pause();
        background.finish();
        assertThat(SaveFile.read(home.resolve("autosave.wpgame")).result().bricks())
                .isOne();
        session.goOn();
        play("drop*99");
        session.pause();
        session.goOn();
        assertThat(history()).singleElement().returns(true, GameRecord::ranked);
        assertThat(events)
                .containsExactly(
                        Signal.STARTED,
                        State.RUNNING,
                        State.PAUSED,
                        State.RUNNING,
                        State.OVER,
                        new Session.Recorded(Optional.of(new Rank(1, 0))));
        assertThat(home.resolve("autosave.wpgame")).doesNotExist();
        assertThat(session.canGoOn()).isFalse();
        session.newGame();
        assertThat(history()).hasSize(1);
    }

    @Test
    void aGameThatIsReplacedIsKeptOnlyIfItHadBegun() throws IOException {
        session.start(Mode.SPRINT);
        play("wait*9");
        session.newGame();
        assertThat(history()).isEmpty();
        play("drop");
        assertThat(session.canGoOn()).isTrue();
        session.newGame();
        assertThat(history()).singleElement().returns(false, GameRecord::completed);
    }

    @Test
    void theRecordOfAnEarlierGameIsNotAnnouncedForTheNext() throws IOException {
        session.start(Mode.CLASSIC);
        play("drop*99");
        session.newGame();
        assertThat(history()).hasSize(1);
        assertThat(events).noneMatch(Session.Recorded.class::isInstance);
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void aNewGameKeepsTheModeAndTheSize(Mode mode) {
        Setup small = Setup.of(mode, 1).withSize(12, 6);
        session.play(Attempt.unranked(
                new TetrisGame(small.withWell(List.of("GGG...")).withQueue(List.of(Shape.I)))));
        session.newGame();
        Setup next = session.game().getSetup();
        assertThat(next.seed()).isNotEqualTo(1);
        assertThat(next.withSeed(1)).isEqualTo(small);
        assertThat(session.attempt().isRanked()).isFalse();
        assertThat(session.attempt().match().isPresent()).isEqualTo(mode.hasRival());
    }

    @Test
    void aRestartKeepsTheBricksOfADailyOrAnUnrankedGameOnly() {
        for (Attempt game : List.of(Attempt.ranked(DailySprint.today()), Attempt.unranked(new TetrisGame()))) {
            session.play(game);
            session.restart();
            assertThat(session.game()).isNotSameAs(game.game());
            assertThat(session.game().getSetup()).isEqualTo(game.game().getSetup());
            assertThat(session.attempt().isRanked()).isEqualTo(game.isRanked());
        }
        session.play(Attempt.ranked(Setup.classic(1)));
        session.restart();
        assertThat(session.game().getSetup().seed()).isNotEqualTo(1);
    }

    @Test
    void onlyAGameWithGravityIsInterrupted() {
        session.practise(PracticePosition.fresh(RuleSet.MODERN));
        session.interrupt();
        assertThat(session.state()).isEqualTo(State.RUNNING);
        session.start(Mode.ENDLESS);
        session.interrupt();
        assertThat(session.state()).isEqualTo(State.PAUSED);
    }

    @Test
    void theNextStartOffersTheGameAndItIsStillRanked() {
        session.start(Mode.CLASSIC);
        play("left drop");
        String left = Games.state(session.game());
        reopen();
        background.finish();
        assertThat(session.state()).isEqualTo(State.RECOVERED);
        assertThat(Games.state(session.game())).isEqualTo(left);
        assertThat(session.attempt().isRanked()).isTrue();
    }

    @Test
    void aLeftGameDoesNotReplaceOneThatHasStartedMeanwhile() throws IOException {
        session.start(Mode.CLASSIC);
        play("drop");
        reopen();
        session.start(Mode.SPRINT);
        assertThat(history()).singleElement().returns(Mode.CLASSIC, GameRecord::mode);
        assertThat(session.game().getSetup().mode()).isEqualTo(Mode.SPRINT);
    }

    @Test
    void aMatchGoesOnToItsNextRoundInThisWindowOrTheNext() {
        session.startMatch("casual");
        play("drop*99");
        assertThat(session.canGoOn()).isTrue();
        session.goOn();
        assertThat(session.attempt().match().orElseThrow().lost()).isOne();
        play("drop*99");
        reopen();
        background.finish();
        assertThat(session.attempt().match().orElseThrow().lost()).isEqualTo(2);
        assertThat(session.game().isOver()).isFalse();
    }

    @Test
    void aSingleRoundLeavesNothingToGoOnWithButALaterMatchDoes() {
        session.playOneRound(Attempt.unranked(new TetrisGame(Setup.of(Mode.VERSUS, 1))));
        play("drop*99");
        assertThat(session.attempt().match()).isPresent();
        assertThat(session.canGoOn()).isFalse();
        session.startMatch("casual");
        play("drop*99");
        assertThat(session.canGoOn()).isTrue();
    }

    @Test
    void aGameThatCannotBeRecordedStillGetsItsResult() throws IOException {
        Files.createDirectory(home.resolve(Database.FILE_NAME));
        session.start(Mode.CLASSIC);
        play("drop*99");
        background.finish();
        assertThat(events).endsWith(new Session.Recorded(Optional.empty()));
        assertThat(background.failures).singleElement().asString().contains("is safe", "database");

        Files.delete(home.resolve(Database.FILE_NAME));
        session.autosave();
        assertThat(history()).hasSize(1);
        assertThat(events).endsWith(new Session.Recorded(Optional.of(new Rank(1, 0))));
    }

    @Test
    void aGameThatAProgramRevivesOrRestartsIsANewUnrankedOne() throws IOException {
        session.start(Mode.CLASSIC);
        play("drop*99");
        session.game().initBoard();
        session.game().spawnBrick();
        assertThat(session.state()).isEqualTo(State.RUNNING);
        play("drop*99");
        session.game().newGame();
        play("drop*99");
        assertThat(history()).extracting(GameRecord::ranked).containsExactly(false, false, true);
    }

    @Test
    void theResultOfASearchIsDroppedOnceThePositionHasChanged() {
        List<String> answers = new ArrayList<>();
        session.practise(PracticePosition.fresh(RuleSet.MODERN));
        for (int move : List.of(TetrisGame.HARD_DROP, Edit.MIRROR, TetrisGame.LEFT)) {
            session.positionTasks().compute(() -> "asked before " + move, answers::add);
            session.game().makeMove(move);
            background.finish();
        }
        assertThat(answers).containsExactly("asked before " + TetrisGame.LEFT);
    }

    @Test
    void aKillBetweenRoundsKeepsTheMatch() throws IOException {
        session.startMatch("casual");
        play("drop*99");
        background.finish();
        store.close(); // A kill only releases the lock.
        open(home);
        session.recover(() -> {});
        assertThat(history()).hasSize(1);
        assertThat(session.state()).isEqualTo(State.RECOVERED);
        assertThat(session.attempt().match().orElseThrow().lost()).isOne();
    }

    @Test
    void gamesThatEndWhileNothingCanBeWrittenAreStoredOnceItCanBe() throws IOException {
        Path inTheWay = Files.createFile(home.resolve("unrecorded"));
        for (Mode mode : List.of(Mode.CLASSIC, Mode.ENDLESS)) {
            session.start(mode);
            play("drop*99");
            background.finish();
        }
        assertThat(history()).isEmpty();
        assertThat(background.failures).isNotEmpty().allMatch(reason -> reason.contains("in the way"));
        Files.delete(inTheWay);
        session.autosave();
        assertThat(history()).extracting(GameRecord::mode).containsExactly(Mode.ENDLESS, Mode.CLASSIC);
    }

    @Test
    void aDiscardedGameLeavesNoAutosave() throws IOException {
        session.start(Mode.CLASSIC);
        play("drop");
        session.autosave();
        session.discard();
        session.start(Mode.CLASSIC);
        play("drop*99");
        assertThat(history()).hasSize(1);
    }

    @Test
    void playStopsShortOfASavesLimitAndGoesOnInANewGame() throws IOException {
        session.practise(PracticePosition.fresh(RuleSet.MODERN));
        play("drop");
        for (int edits = 0; edits < 2 * SavedGame.MAX_EDITS && session.state() == State.RUNNING; edits++) {
            session.game().makeMove(Edit.MIRROR);
        }
        assertThat(session.state()).isEqualTo(State.AT_LIMIT);
        assertThat(SaveLimit.reachedBy(session.game()).orElseThrow().describe()).startsWith("30,000 edits");
        List<String> well = session.game().getWell().toRows();

        session.goOn();
        assertThat(session.state()).isEqualTo(State.RUNNING);
        assertThat(session.game().getWell().toRows()).isEqualTo(well);
        session.load(store.reopen(history().get(0).id()));
        assertThat(session.state()).isEqualTo(State.AT_LIMIT);
    }

    @Test
    void aGameLeftRunningForDaysStopsAtTheNextAutosave() {
        session.practise(PracticePosition.fresh(RuleSet.MODERN));
        for (int step = 0; step < SavedGame.MAX_STEPS * 0.96; step++) {
            session.game().makeMove(TetrisGame.TICK);
        }
        session.autosave();
        assertThat(session.state()).isEqualTo(State.AT_LIMIT);
        assertThat(SaveLimit.reachedBy(session.game())).contains(SaveLimit.STEPS);
    }
}
