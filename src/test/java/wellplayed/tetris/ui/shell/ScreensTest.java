package wellplayed.tetris.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Background;
import wellplayed.testing.Games;
import wellplayed.testing.User;
import wellplayed.testing.Wiring;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.Session;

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
        window.screens.puzzles(List.of(new CoachNotes.Puzzle(0, game.getLog().size())), Optional.of(game));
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
}
