package wellplayed.tetris.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLayeredPane;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Background;
import wellplayed.testing.Games;
import wellplayed.testing.Wiring;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;

class PlayScreenTest {
    private final Background background = new Background();
    private Wiring window;

    @BeforeEach
    void open(@TempDir Path home) {
        window = new Wiring(home, background.tasks);
    }

    @AfterEach
    void close() {
        window.session.close();
        background.finish();
    }

    private boolean isHidden() {
        return window.board.painter().isHidden();
    }

    private void layOut(int width, int height) {
        window.stage.setSize(width, height);
        window.stage.doLayout();
    }

    private Rectangle well() {
        Rectangle box = window.board
                .painter()
                .layOut(window.display.getSize(), window.session.game())
                .grid()
                .box();
        return SwingUtilities.convertRectangle(window.display, box, window.stage);
    }

    @Test
    void aRankedGameStaysHiddenUntilTheCountdownAfterAPauseHasEnded() {
        window.session.start(Mode.SPRINT);
        assertThat(isHidden()).as("the first countdown shows the queue").isFalse();
        window.session.pause();
        window.session.goOn();
        List<Boolean> hidden = new ArrayList<>();
        do {
            hidden.add(isHidden());
        } while (window.board.controller().stepCountdown());
        assertThat(hidden.subList(0, hidden.size() - 1)).hasSizeGreaterThan(60).containsOnly(true);
        assertThat(hidden).endsWith(false);
    }

    @Test
    void aPauseLeavesAnUnrankedGameInViewAndUncovered() {
        window.session.practise(PracticePosition.fresh(RuleSet.MODERN));
        window.session.pause();
        layOut(880, 750);
        assertThat(isHidden()).isFalse();
        assertThat(window.stage.sheet().orElseThrow().getBounds().intersects(well()))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC,640,490", "SPRINT,880,750", "SPRINT,1920,1050", "VERSUS,640,490", "VERSUS,1366,700"})
    void aNoticeNeitherCoversNorMovesTheWell(Mode mode, int width, int height) {
        window.session.start(mode);
        layOut(width, height);
        Rectangle well = well();
        window.stage.notice("Gamepad connected: " + "a rather long name ".repeat(8));
        layOut(width, height);
        Rectangle notices = window.stage.getComponentsInLayer(JLayeredPane.POPUP_LAYER)[0].getBounds();
        assertThat(well()).isEqualTo(well);
        assertThat(notices.isEmpty()).isFalse();
        assertThat(notices.intersects(well)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 | 1 | A new best! | 300 points better than your old best of 300",
                "1 | 2 | Place 2 among your games | 300 points behind your best of 600",
                "1 | 1 | Place 2 among your games | Exactly your best of 300"
            })
    void theResultGivesTheMarginToThePersonalBest(
            int pairs, int earlierPairs, String place, String margin, @TempDir Path home) throws IOException {
        GameArchive archive = new GameArchive(home, notice -> {});
        archive.record(new Attempt(Games.finished(1, earlierPairs), "earlier", true).snapshot(), "A", Instant.EPOCH);
        TetrisGame game = Games.finished(2, pairs);
        Rank rank = archive.record(new Attempt(game, "later", true).snapshot(), "A", Instant.EPOCH);
        Standing standing = Standing.of(rank, game.getSetup(), archive);
        assertThat(standing.placeText(game)).isEqualTo(place);
        assertThat(standing.marginText(game)).contains(margin);
    }
}
