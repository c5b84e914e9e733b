package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class VersusRulesTest {
    private static final String READY = "#########./#########./#########./#########./#.########";

    private static TetrisGame game(String well, String queue, int... attacks) {
        TetrisGame game = Games.play(Setup.of(Mode.VERSUS, 1), well, queue, "");
        Arrays.stream(attacks).forEach(rows -> game.makeMove(Rivalry.attack(rows)));
        return game;
    }

    @Test
    void eightRowsRiseAtOnceAndThoseOfOneAttackShareAHole() {
        TetrisGame game = Games.play(game("-", "O", 5, 6), "drop");
        List<String> rows = game.getWell().toRows();
        assertThat(rows).hasSize(10);
        assertThat(Set.copyOf(rows.subList(2, 7))).singleElement().asString().matches("G*\\.G*");
        assertThat(Set.copyOf(rows.subList(7, 10))).hasSize(1);
        assertThat(game.getWaitingGarbage()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"0,0,4", "1,0,3", "4,0,0", "6,2,0"})
    void anAttackCancelsFirstAndNothingRisesOnAClear(int waiting, int left, int sent) {
        Duel duel = Duel.between(game(READY, "I", waiting), game("-", "O"));
        Games.play(duel.first(), "cw right*5 drop");
        assertThat(duel.first().getWell().height()).isOne();
        assertThat(List.of(duel.first().getWaitingGarbage(), duel.second().getWaitingGarbage()))
                .containsExactly(left, sent);
    }

    @ParameterizedTest
    @CsvSource({"4,false", "5,true"})
    void garbageThatPushesACellPastRow39EndsTheGame(int rows, boolean over) {
        assertThat(Games.play(game("#........./".repeat(36), "O", rows), "drop").isOver())
                .isEqualTo(over);
    }

    @Test
    void theOneThatIsLeftWinsAndBothOutIsADraw() {
        Duel won = Duel.between(game("-", ""), Games.play(game("-", ""), "drop*30"));
        won.settle();
        assertThat(List.of(won.isOver(), won.lead(), won.first().getTally().hasWon()))
                .containsExactly(true, 1, true);
        Duel drawn = Duel.between(Games.play(game("-", ""), "drop*30"), Games.play(game("-", ""), "drop*30"));
        drawn.settle();
        assertThat(List.of(drawn.lead(), drawn.second().getTally().hasWon())).containsExactly(0, false);
    }

    @Test
    void twoThousandBricksASideAreADraw() {
        Supplier<TetrisGame> whole = () -> Games.play(
                game("-", "O".repeat(2000)), "left*4 drop left*2 drop drop right*2 drop right*4 drop ".repeat(401));
        Duel duel = Duel.between(whole.get(), whole.get());
        duel.settle();
        assertThat(List.of(duel.first().getTally().bricks(), duel.isOver(), duel.lead()))
                .containsExactly(2000, true, 0);
    }

    @Test
    void otherModesIgnoreARival() {
        TetrisGame game = new TetrisGame(Setup.of(Mode.ENDLESS, 1));
        game.makeMove(Rivalry.attack(4));
        game.makeMove(Rivalry.RIVAL_OUT);
        assertThat(List.of(game.getWaitingGarbage(), game.isOver())).containsExactly(0, false);
    }

    @Test
    void garbageIsSaved() throws IOException {
        TetrisGame game = Games.play(game("-", "", 3, 9), "drop");
        game.makeMove(Rivalry.RIVAL_OUT);
        assertThat(Games.state(
                        SaveFile.parse(SaveFile.format(SavedGame.of(game))).play()))
                .isEqualTo(Games.state(game));
    }
}
