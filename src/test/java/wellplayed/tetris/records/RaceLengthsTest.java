package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class RaceLengthsTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"SPRINT20, 20", "SPRINT100, 100", "DIG10, 10", "DIG18, 18", "DIG100, 100"})
    void eachEndsAtItsOwnGoalAndHasItsOwnBest(Mode mode, int length) throws IOException {
        Attempt attempt = Attempt.ranked(Setup.of(mode, 1));
        TetrisGame game = attempt.game();
        BotController bot = BotController.of(Strategy.builtIn(500), 0);
        while (!game.isOver()) {
            bot.step(game);
        }
        int done = mode.family() == Mode.DIG
                ? game.getTally().garbageLines()
                : game.getTally().lines();
        assertThat(done).isBetween(length, length + 3);
        GameArchive archive = new GameArchive(home, notice -> {});
        long id = archive.record(attempt.snapshot(), "A", Instant.EPOCH).id();
        assertThat(archive.bestOf(Leaderboard.of(mode)).orElseThrow().id()).isEqualTo(id);
        assertThat(archive.bestOf(Leaderboard.of(mode.family()))).isEmpty();
        assertThat(archive.saved(id).play().getSetup().mode()).isEqualTo(mode);
        assertThat(new Grader().judge(Turn.allOf(game).get(1)).grade().isSerious())
                .isFalse();
    }
}
