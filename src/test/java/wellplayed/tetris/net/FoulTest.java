package wellplayed.tetris.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.format.MoveText;
import wellplayed.tetris.friend.Phase;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Controller;
import wellplayed.tetris.rules.RuleSet;

/** What a changed program might send in order to win. */
class FoulTest {
    private final ScriptedLink link = new ScriptedLink();

    private NetMatch begin() {
        return link.begin(Loopback.terms(RuleSet.MODERN, 1, 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            G:4          | it did not take the garbage that you sent
            V            | it claimed a round that it had not won
            E            | it made a move that is only for practice
            U            | it made a move that is only for practice
            Q:0          | it made a move that is only for practice
            I =:131 Z    | it made a move that is only for practice
            g            | its pieces do not fall as they must
            t*100        | its pieces do not fall as they must
            D*99         | it moved after its game had ended
            L*2000000000 | it made more moves than a game can hold
            what         | broken the rules
            """)
    void anImpossibleMoveEndsTheMatchWithoutAWinner(String moves, String reason) {
        NetMatch match = begin();
        link.say(new Message.Moves(moves));
        match.update();
        assertThat(match.phase()).isEqualTo(Phase.ENDED);
        assertThat(match.news()).contains(reason);
        assertThat(match.score().outcome()).isZero();
        assertThat(match.game().getWaitingGarbage()).isZero();
    }

    @Test
    void aGameCannotBeDeclaredOverOrTheNextRoundBegunEarly() {
        for (Message early : List.of(new Message.End(), new Message.Ready(), new Message.Name("again"))) {
            NetMatch match = begin();
            link.say(early);
            match.update();
            assertThat(match.news()).contains("broken the rules");
        }
    }

    @Test
    void aClockCannotRunFurtherAheadThanTheLimit() {
        NetMatch match = begin();
        TetrisGame honest = new TetrisGame(match.game().getSetup());
        assertThat(sendSteps(match, honest, Mirror.MOST_LEAD)).isEqualTo(Phase.PLAYING);
        assertThat(sendSteps(match, honest, 1)).isEqualTo(Phase.ENDED);
        assertThat(match.news()).contains("its clock runs too fast");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void garbageMustBeTakenInTime(boolean isTaken) {
        NetMatch match = begin();
        List<Integer> attacks = new ArrayList<>();
        match.game().addListener(event -> {
            if (event instanceof GameEvent.Sent sent) {
                attacks.add(sent.rows());
            }
        });
        for (Strategy bot = Strategy.builtIn(300); attacks.isEmpty(); ) {
            bot.playBrick(match.game());
        }
        IntStream.range(0, 60).forEach(step -> Controller.NOBODY.step(match.game()));
        TetrisGame theirs = new TetrisGame(match.game().getSetup());
        assertThat(sendSteps(match, theirs, Mirror.MOST_LEAD)).isEqualTo(Phase.PLAYING);
        if (isTaken) {
            link.say(new Message.Moves("G:" + attacks.get(0)));
        }
        assertThat(sendSteps(match, theirs, 50)).isEqualTo(isTaken ? Phase.PLAYING : Phase.ENDED);
        assertThat(match.news())
                .isEqualTo(
                        isTaken
                                ? ""
                                : "Your friend's program has broken the rules: it did not take the garbage that you sent.");
    }

    private Phase sendSteps(NetMatch match, TetrisGame theirs, int steps) {
        long before = theirs.getLog().size();
        IntStream.range(0, steps).forEach(step -> Controller.NOBODY.step(theirs));
        link.say(new Message.Moves(MoveText.write(theirs.getLog(), before)));
        match.update();
        return match.phase();
    }
}
