package wellplayed.tetris.ui.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.settings.Settings;
import wellplayed.testing.Background;
import wellplayed.testing.Blunders;
import wellplayed.testing.Games;
import wellplayed.testing.User;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Recorded;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.exercise.ExerciseScreen;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.widget.Stage;

class ExercisesTest {
    private final Background background = new Background();
    private final List<GameEvent> cues = new ArrayList<>();

    @TempDir
    Path home;

    private BoardView view;
    private ExerciseScreen screen;

    private void open(BiFunction<Navigator, Settings, ExerciseScreen> maker) throws Exception {
        onScreen(() -> {
            view = new BoardView(new Tiles(), true);
            view.painter().setSounds((event, game) -> cues.add(event));
            Navigator navigator = new Navigator(new Stage(), background.tasks, key -> {});
            screen = maker.apply(navigator, new Settings(home, notice -> {}, write -> {}));
            navigator.open(screen);
        });
    }

    /** Acts on Swing's thread, and then lets the judging and the background work that follow run. */
    private void onScreen(Runnable action) throws Exception {
        SwingUtilities.invokeAndWait(action);
        SwingUtilities.invokeAndWait(background::finish);
        assertThat(background.failures).isEmpty();
    }

    private void play(String moves) throws Exception {
        onScreen(() -> Games.play(view.game(), moves));
    }

    private void press(Control key) throws Exception {
        onScreen(() -> screen.handle(key));
    }

    private List<String> figures() {
        List<Stat> stats = screen instanceof PuzzleScreen puzzles
                ? puzzles.stats(view.game())
                : ((FinesseDrill) screen).stats(view.game());
        return stats.stream().map(stat -> stat.name() + " " + stat.value()).toList();
    }

    private void playTheTarget() throws Exception {
        Placement target = ((FinesseDrill) screen).target();
        onScreen(() -> KeyFinder.plainKeysTo(RuleSet.MODERN, view.game().getWell(), target)
                .orElseThrow()
                .forEach(key -> key.pressOn(view.game())));
    }

    @Test
    void theDrillCountsKeysAndCelebratesOnlyTheFewest() throws Exception {
        open((navigator, settings) -> new FinesseDrill(navigator, settings, view));
        play("left right");
        assertThat(figures()).hasSize(3).startsWith("Streak 0", "Keys used 2");
        playTheTarget();
        assertThat(cues).doesNotContain(Cue.SOLVED);
        assertThat(User.textsIn(screen.view())).anyMatch(text -> text.startsWith("Extra keys: 2."));

        List<Shape> promised = view.game().getNext();
        for (Shape shape : promised) {
            playTheTarget();
            assertThat(cues).as("the next task must not end the celebration").endsWith(Cue.SOLVED);
            assertThat(((FinesseDrill) screen).target().shape()).isEqualTo(shape);
        }
        assertThat(figures()).startsWith("Streak 5", "Keys used 0");
        press(Control.HINT);
        assertThat(figures()).startsWith("Streak 0");
        assertThat(User.textsIn(screen.view())).contains("Best: 5 in a row");
    }

    @Test
    void aPuzzleCountsAsSolvedOnceAndNotAfterItsAnswer() throws Exception {
        openPuzzle(Blunders.cappedWell(), 0, 0);
        press(Control.RESTART);
        play("right*4 drop");
        assertThat(figures()).containsExactly("Solved 0 of 2", "Tries 1");
        assertThat(cues).doesNotContain(Cue.SOLVED);
        for (int i = 0; i < 2; i++) {
            press(Control.RESTART);
            play("left*4 drop");
            assertThat(cues).endsWith(Cue.SOLVED);
        }
        assertThat(figures()).containsExactly("Solved 1 of 2", "Tries 3");
        press(Control.NEW_GAME);
        press(Control.HINT);
        play("left*4 drop");
        assertThat(figures()).containsExactly("Solved 1 of 2", "Tries 1");
    }

    private void openPuzzle(TetrisGame game, long... positions) throws Exception {
        List<Puzzle> puzzles = LongStream.of(positions)
                .mapToObj(position -> new Puzzle(0, position))
                .toList();
        GameArchive archive = new GameArchive(home, notice -> {});
        open((navigator, settings) -> new PuzzleScreen(navigator, settings, view, archive, puzzles, Optional.of(game)));
    }

    private String texts() {
        return String.join("\n", User.textsIn(screen.view()));
    }

    @Test
    void aTryShowsWhatWasPlayedThenAndWhatTheTryCosts() throws Exception {
        openPuzzle(Games.classic(Blunders.READY, "LIOO", "right*5 drop"), 0);
        assertThat(texts()).contains("Classic, piece 1", "After your try").doesNotContain("Cost");
        play("right*5 drop");
        assertThat(texts()).contains("That is what you played in the game", "Cost: ");
        press(Control.RESTART);
        play("cw*2 right*5 drop");
        assertThat(texts()).containsPattern("Not yet.*Cost: ");
    }

    @Test
    void aTryCountsForItsOwnPuzzleEvenIfNextIsPressedBeforeItIsGraded() throws Exception {
        openPuzzle(Blunders.cappedWell(), 0, 0);
        onScreen(() -> {
            Games.play(view.game(), "left*4 drop");
            screen.handle(Control.NEW_GAME);
        });
        assertThat(figures()).containsExactly("Solved 1 of 2", "Tries 0");
        assertThat(texts()).contains("Puzzle 2 of 2", "After your try");
    }

    @Test
    void theAnswerPassesAndTheGamesPlacementKeepsItsVerdict() {
        Turn turn = Turn.allOf(Blunders.cappedWell()).get(0);
        PuzzleJudge judge = PuzzleJudge.of(turn, false);
        assertThat(judge.judge(judge.answer())).isEmpty();
        assertThat(judge.judge(turn.placement())).containsSame(judge.original());
    }

    @Test
    void anOldPuzzleWithoutAnErrorIsSolvedByThePlacementOfTheGame() throws Exception {
        openPuzzle(Games.classic(Blunders.READY, "IOOO", "cw right*5 drop"), 0);
        assertThat(texts()).contains("no longer faults");
        play("cw right*5 drop");
        assertThat(texts()).contains("Solved!", "no longer finds an error");
    }

    @Test
    void aPuzzleThatIsNotInItsGameSaysSoAndCanBeSkipped() throws Exception {
        openPuzzle(Blunders.cappedWell(), 99, 0);
        assertThat(texts()).contains("cannot be shown");
        press(Control.NEW_GAME);
        assertThat(texts()).contains("Puzzle 2 of 2", "You had this position");
    }

    @Test
    void aSpinSolvesAPuzzleFromAnImportedGame() throws Exception {
        Setup setup = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1);
        TetrisGame game = Games.play(setup, "##......../#...######/##.#######", "TOOOOOO", "");
        game.makeMove(Recorded.begin(Set.of()));
        Games.play(game, "drop");
        openPuzzle(game, 0);
        play("cw left*2 soft*22 cw drop");
        assertThat(User.textsIn(screen.view())).contains("Solved! The coach found nothing better.");
    }

    @Test
    void aTooltipExplainsTheTermsOfTheCurrentText() {
        JTextArea paragraph = new JTextArea();
        Tooltips.setText(paragraph, "DAS left, Rotate CW");
        assertThat(paragraph.getToolTipText()).contains("delayed auto shift", "clockwise");
        Tooltips.setText(paragraph, "Solved!");
        assertThat(paragraph.getToolTipText()).isNull();
    }
}
