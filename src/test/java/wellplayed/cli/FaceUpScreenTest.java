package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.testing.User;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.shell.CardGame;
import wellplayed.theme.Theme;
import wellplayed.widget.Stage;

/** FaceUp as a screen of the main window, without a display. Background work waits until a step has ended. */
class FaceUpScreenTest {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final List<Control> passedToTheWindow = new ArrayList<>();
    private Navigator navigator;
    private Runnable open;

    @TempDir
    Path home;

    @BeforeEach
    void openTheTable() throws Exception {
        step(() -> {
            Theme.install();
            Tasks tasks = new Tasks(waiting::add, waiting::add, reason -> {});
            navigator = new Navigator(new Stage(), tasks, passedToTheWindow::add);
            navigator.open(JPanel::new);
            CardGame game = new FaceUpLauncher(home);
            open = () -> game.open(navigator, new Settings(home, notice -> {}, tasks::write));
            open.run();
        });
    }

    @Test
    void aHandInProgressIsStillThereAfterLeaving() throws Exception {
        step(() -> click("Deal of the day", "Card 2: face down", "Back"));
        assertThat(navigator.isAtHome()).isTrue();
        step(open);
        step(() -> click("Deal of the day"));
        String second = "Card 2: " + Deal.daily(Deal.today()).round().hand().getCard(1);
        assertThat(shown()).contains(second, "Flips left 4").anyMatch(text -> text.endsWith(" Ranked"));
        assertThat(history()).isEmpty();
    }

    @Test
    void aHandThatEndsAsThePlayerLeavesIsStoredAndReviewed() throws Exception {
        step(() -> click("Card 1: face down", "Stop (S)", "Back"));
        assertThat(history())
                .singleElement()
                .matches(game -> game.ranked() && game.lost().isPresent());
        step(open);
        assertThat(shown()).contains("The deal was worth").anyMatch(text -> text.startsWith("Turned up the "));
    }

    @Test
    void onlyTheFirstTryAtTheDealOfTheDayIsRanked() throws Exception {
        step(() -> click("Deal of the day", "Card 1: face down", "Back"));
        step(open);
        step(() -> click("New deal", "Deal of the day"));
        assertThat(shown()).anyMatch(text -> text.endsWith("only the first try counts"));
        step(() -> click("Card 1: face down", "Stop (S)"));
        assertThat(history()).extracting(FaceUpRecord::ranked).containsExactly(false, true);
    }

    @Test
    void theWindowsKeysForANewGameAndAHintGoToTheCards() throws Exception {
        step(() -> navigator.handle(Control.HINT));
        assertThat(shown()).contains("Not ranked: you had a hint");
        step(() -> List.of(Control.NEW_GAME, Control.MUTE).forEach(navigator::handle));
        assertThat(shown()).contains("Ranked", "Face-up total 0");
        assertThat(history()).extracting(FaceUpRecord::hinted).containsExactly(true);
        assertThat(passedToTheWindow).containsExactly(Control.MUTE);
    }

    @Test
    void aHistoryThatArrivesLateDoesNotCoverAnotherScreen() throws Exception {
        step(() -> click("History", "Back"));
        assertThat(navigator.stage().sheet()).isEmpty();
        step(open);
        step(() -> click("History"));
        assertThat(shown()).contains("Ranked games");
    }

    private void step(Runnable actions) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            actions.run();
            while (!waiting.isEmpty()) {
                waiting.remove().run();
            }
        });
    }

    private void click(String... names) {
        for (String name : names) {
            buttonsIn(navigator.stage())
                    .filter(button -> name.equals(button.getAccessibleContext().getAccessibleName()))
                    .findFirst()
                    .orElseThrow()
                    .doClick(0);
        }
    }

    private static Stream<AbstractButton> buttonsIn(Component part) {
        if (part instanceof AbstractButton button) {
            return Stream.of(button);
        }
        return Stream.of(((Container) part).getComponents()).flatMap(FaceUpScreenTest::buttonsIn);
    }

    private List<String> shown() throws Exception {
        List<String> texts = new ArrayList<>();
        step(() -> texts.addAll(User.textsIn(navigator.stage())));
        return texts;
    }

    private List<FaceUpRecord> history() throws IOException {
        return new FaceUpArchive(home, notice -> {}).history();
    }
}
