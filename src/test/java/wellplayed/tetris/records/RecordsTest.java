package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.store.Database;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** What the history, the leaderboards and the totals make of stored games, also of those that release 1 stored. */
class RecordsTest {
    @TempDir
    Path home;

    private GameArchive archive() {
        return new GameArchive(home, Assertions::fail);
    }

    private void copyRelease(String folder) throws IOException {
        Files.copy(Path.of("src/test/resources/stored", folder, Database.FILE_NAME), home.resolve(Database.FILE_NAME));
    }

    private List<GameRecord> games() throws IOException {
        return archive().history().page(Optional.empty(), 0, 10);
    }

    @ParameterizedTest
    @CsvSource({"drop,drop*99,WON", "drop*99,drop,LOST", "drop*99,drop*99,DRAWN", "drop,drop,OPEN"})
    void aRoundKeepsItsRivalAndOutcome(String own, String rivals, Round.Outcome outcome) throws IOException {
        Attempt round = Attempt.ranked(Setup.of(Mode.VERSUS, 1)).against("master");
        new Duel(
                        Games.play(round.game(), own),
                        Games.play(round.match().orElseThrow().rivalGame(), rivals))
                .settle();
        archive().record(round.snapshot(), "Ann", Instant.EPOCH);
        assertThat(games().get(0).round()).contains(new Round("master", outcome));
    }

    @Test
    void aRoundOfReleaseOneHasItsRivalAndOutcome() throws Exception {
        copyRelease("coached-v1");
        assertThat(games())
                .flatExtracting(game -> game.round().stream().toList())
                .containsExactly(new Round("casual", Round.Outcome.WON));
        assertThat(archive().history().totals().matchesWon()).isOne();
        Archives.execute(home, "UPDATE saves SET save = 'damaged'");
        assertThat(games()).hasSize(3).allMatch(game -> game.round().isEmpty());
    }

    @Test
    void aScoreOfZeroHasNoPlace() throws IOException {
        Attempt game = Attempt.ranked(Setup.classic(1));
        Games.play(game.game(), "drop*99");
        assertThat(game.snapshot()).matches(ended -> ended.ranked() && ended.completed());
        assertThat(archive().record(game.snapshot(), "Ann", Instant.EPOCH).place())
                .isZero();
    }

    @Test
    void aScoreOfZeroThatReleaseOneRankedHasNoPlace() throws Exception {
        copyRelease("data-v1");
        Archives.execute(home, "UPDATE games SET score = 0, merit = 0");
        assertThat(archive().leaderboard(Leaderboard.of(Mode.CLASSIC))).isEmpty();
        assertThat(games()).singleElement().matches(game -> !game.competes());
        assertThat(archive().history().progress(Mode.CLASSIC).points())
                .singleElement()
                .matches(point -> point.kind() == Progress.Kind.UNRANKED);
    }

    @Test
    void theTotalsAddUpEveryGame() throws IOException {
        assertThat(archive().history().totals()).isEqualTo(new Totals(0, 0, 0, 0, 0, 0));
        for (String moves : List.of("wait*30 left drop", "wait*10 drop drop")) {
            archive()
                    .record(
                            Attempt.unranked(Games.classic("####..####", "OOO", moves))
                                    .snapshot(),
                            "Ann",
                            Instant.EPOCH);
        }
        assertThat(archive().history().totals()).isEqualTo(new Totals(2, 40, 3, 1, 4, 0));
    }
}
