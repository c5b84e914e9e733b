package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Placement;

class PerfectClearsTest {
    @ParameterizedTest
    @CsvSource({"OOT, '', 2", "TOO, '', 2", "TOO, hold, 2", "OTO, hold, 0", "SSSSSS, '', 0"})
    void findsAPerfectClearWithTheBricksInView(String queue, String moves, int bricks) {
        TetrisGame game = Games.play(Setup.of(Mode.ENDLESS, 1), "######..../######....", queue + "SSSSSS", moves);
        List<Placement> line = PerfectClears.find(Situation.of(game));
        line.forEach(step -> BotController.place(game, step));
        assertThat(line).hasSize(bricks);
        assertThat(game.getWell().height()).isEqualTo(bricks == 0 ? 2 : 0);
    }

    @Test
    void aPerfectClearThatEndsInAMiniCanBePlayed() {
        TetrisGame game = Games.play(Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1), "####..####/###..#####", "S", "");
        PerfectClears.find(Situation.of(game)).forEach(step -> BotController.place(game, step));
        assertThat(game.getWell().height()).isZero();
    }
}
