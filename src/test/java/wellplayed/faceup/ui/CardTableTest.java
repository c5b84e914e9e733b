package wellplayed.faceup.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.records.Deal;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.testing.User;
import wellplayed.theme.Appearance;
import wellplayed.theme.Theme;

class CardTableTest {
    @ParameterizedTest
    @CsvSource({"QH 2D, 1, true", "2D QH, 1, false", "QS 2C, 0, false"})
    void onlyTheBestScoreOfAHandWithPointsToWinIsCelebrated(String cards, int flips, boolean celebrated) {
        Deal deal = Deal.of(new FaceUpHand(CardNotation.parse(cards)), flips, Deal.Source.HAND);
        if (flips > 0) {
            deal.round().flip(0);
        }
        List<String> shown = CompletableFuture.supplyAsync(() -> textsOf(deal), SwingUtilities::invokeLater)
                .join();
        assertThat(shown).contains("Your score " + deal.round().score());
        assertThat(shown.contains("Perfect score!")).isEqualTo(celebrated);
    }

    private static List<String> textsOf(Deal deal) {
        Theme.install();
        Tasks tasks = new Tasks(Runnable::run, Runnable::run, reason -> {});
        return User.textsIn(new CardTable(deal, new JPanel(), tasks, (played, review, hinted) -> {}, () -> {}));
    }

    @Test
    void withReducedMotionAMovementIsOverAtOnce(@TempDir Path home) {
        Settings settings = new Settings(home, notice -> {}, write -> {});
        Appearance.follow(settings);
        Motion motion = new Motion(Duration.ofHours(1));
        motion.startAfter(Duration.ZERO);
        settings.set(Appearance.REDUCED_MOTION, true);
        boolean overWhenReduced = motion.isOver();
        settings.set(Appearance.REDUCED_MOTION, false);
        assertThat(overWhenReduced).isTrue();
        assertThat(motion.isOver()).isFalse();
    }
}
