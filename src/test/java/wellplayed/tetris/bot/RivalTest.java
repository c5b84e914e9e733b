package wellplayed.tetris.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.assertj.core.data.Percentage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class RivalTest {
    @ParameterizedTest
    @CsvSource({"CASUAL, 20", "BEGINNER, 135", "SKILLED, 250", "CASUAL, 1000"})
    void itPlaysAtTheChosenPace(Strength strength, int pace) {
        TetrisGame game = new TetrisGame(Setup.of(Mode.VERSUS, 1));
        Strategy strategy = Strategy.builtIn(300);
        BotController controller =
                new Rival(strength, pace).controller(seen -> CompletableFuture.completedFuture(strategy.choose(seen)));
        while (game.getTally().bricks() < 150 && !game.isOver()) {
            controller.step(game);
        }
        assertThat(game.getTally().bricks()).isEqualTo(150);
        assertThat(150 * 60 * 100.0 / game.getTally().steps()).isCloseTo(pace, Percentage.withPercentage(1));
    }

    @Test
    void itsIdKeepsThePaceApartFromTheStrengthsOwn() {
        assertThat(Rival.ofId("expert")).contains(new Rival(Strength.EXPERT, 0));
        Rival paced = new Rival(Strength.EXPERT, 150);
        assertThat(Rival.ofId(paced.id())).contains(paced);
        assertThat(paced.title()).isEqualTo("Expert at 1.50 PPS");
        assertThat(Strength.ofId(paced.id())).isEmpty();
        assertThat(Rival.ofId("outside")).isEmpty();
    }
}
