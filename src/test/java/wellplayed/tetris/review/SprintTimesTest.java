package wellplayed.tetris.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Cases;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.review.SprintTimes.Use;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.tetrio.TetrioFile;

class SprintTimesTest {
    private static TetrisGame begun(String moves) {
        return Games.play(Setup.of(Mode.SPRINT, 1), "", "OOOOOOOO", moves);
    }

    private static TetrisGame finished(int stepsPerKey) {
        return Stacker.play(new TetrisGame(Setup.of(Mode.SPRINT, 7)), 200, stepsPerKey);
    }

    private static SprintTimes timesOf(TetrisGame game) {
        return Overview.of(game).sprint().orElseThrow();
    }

    @Test
    void theSecondsAreSharedAmongTheirUses() {
        SprintTimes times = timesOf(begun("wait*120 drop wait*60 hold wait*30 drop left right drop soft wait*15 drop"));
        assertThat(times.uses())
                .extracting(Use::key, Use::count)
                .containsExactly(
                        tuple("thinking", 2),
                        tuple("holds", 1),
                        tuple("keys", 2),
                        tuple("softDrops", 1),
                        tuple("pieces", 0));
        assertThat(times.uses())
                .contains(new Use("thinking", 2, 3), new Use("holds", 1, 0.5), new Use("softDrops", 1, 0.25));
    }

    @Test
    void extraKeysAreListedByPieceAndColumn() {
        Table finesse = timesOf(begun("wait*6 left right drop left right left right drop"))
                .tables()
                .get(1);
        assertThat(finesse.rows()).containsExactly(List.of("O in columns 5 to 6", "6", "Hard drop"));
    }

    @Test
    void theSlowestPieceIsAMomentAndThePauseIsTheAdvice() {
        Findings findings = new GivenGrades(begun("wait*6 drop wait*6 drop wait*126 drop wait*6 drop")).findings();
        assertThat(findings.moments().get(0).heading()).isEqualTo("Piece 3, O: Slow");
        assertThat(findings.moments().get(0).sentence())
                .startsWith("This piece took 2.10\u00a0s, where the mean was 0.60\u00a0s.");
        assertThat(findings.advice().evidence()).startsWith("Pauses").endsWith("2.0\u00a0s.");
    }

    @Test
    void splitsStandBesideThoseOfTheBest() {
        TetrisGame slow = finished(4);
        TetrisGame best = finished(2);
        Findings findings =
                new GivenGrades(slow).findings().against(Overview.of(best).splits());
        Table splits = findings.overview().sprint().orElseThrow().tables().get(1);
        assertThat(splits.rows()).extracting(row -> row.get(0)).containsExactly("10", "20", "30", "40");
        assertThat(splits.rows()).allSatisfy(row -> assertThat(row.get(3)).startsWith("+"));
        assertThat(splits.rows().get(3))
                .startsWith(
                        "40",
                        GameTime.exact(slow.getTally().steps()),
                        GameTime.exact(best.getTally().steps()));
        assertThat(findings.moments())
                .last()
                .extracting(Moment::sentence)
                .asString()
                .contains("The fastest stretch");
    }

    @Test
    void aRealSprintsLastSplitIsItsResult() throws IOException {
        TetrisGame game = TetrioFile.parse(Cases.text("tetrio/sprint-2022-a.ttr"), () -> false)
                .games()
                .get(0)
                .game();
        SprintTimes times = timesOf(game);
        assertThat(times.splits())
                .hasSize(4)
                .isSorted()
                .endsWith(game.getTally().steps());
        assertThat(times.uses()).extracting(Use::key, Use::count).contains(tuple("pieces", 2));
    }
}
