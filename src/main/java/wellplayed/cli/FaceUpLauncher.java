package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.faceup.ui.FaceUpPanel;
import wellplayed.frame.LastSave;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.tetris.ui.shell.CardGame;
import wellplayed.text.Text;
import wellplayed.widget.Stage;

/**
 * Lets one Tetris window open FaceUp and show its best score without depending on its classes. The screen is made
 * only once, so a hand in progress is still there when the player comes back.
 */
final class FaceUpLauncher implements CardGame {
    private final Path dataFolder;
    private @Nullable FaceUpScreen screen;

    FaceUpLauncher(Path dataFolder) {
        this.dataFolder = dataFolder;
    }

    @Override
    public void open(Navigator navigator, Settings settings) {
        if (screen == null) {
            screen = new FaceUpScreen(navigator, createGame(navigator, settings));
        }
        navigator.open(screen);
    }

    private FaceUpPanel createGame(Navigator navigator, Settings settings) {
        Stage stage = navigator.stage();
        Tasks tasks = navigator.tasks().scope(stage::cannotSave); // No navigation cancels this scope.
        Deal deal = Deal.random(FaceUpRound.STANDARD_CARDS, FaceUpRound.STANDARD_FLIPS);
        FaceUpPanel game = new FaceUpPanel(dataFolder, deal, stage, tasks, settings);
        if (SwingUtilities.getWindowAncestor(stage) instanceof JFrame window) {
            LastSave.saveAtEnd(window, dataFolder, tasks, game::endHand);
        }
        return game;
    }

    @Override
    public Optional<Integer> best(Consumer<String> notices) throws IOException {
        return new FaceUpArchive(dataFolder, notices)
                .leaderboard().stream().findFirst().map(FaceUpRecord::score);
    }

    /** FaceUp as a screen of the Tetris window. The window's keys for a new game and a hint apply to the cards. */
    private static final class FaceUpScreen extends TitledScreen {
        private final FaceUpPanel game;

        FaceUpScreen(Navigator navigator, FaceUpPanel game) {
            super(navigator, Text.get("table.title"));
            this.game = game;
            setTools(game.createTools());
            setContent(game);
            setFirstFocus(game);
        }

        @Override
        public boolean handle(Control control) {
            switch (control) {
                case NEW_GAME -> game.dealAgain();
                case HINT -> game.askForHint();
                default -> {
                    return false;
                }
            }
            return true;
        }
    }
}
