package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.Games;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class ScoresCommandTest {
    @TempDir
    Path home;

    @Test
    void needsNoDatabaseAndMakesNone() {
        assertThat(Cli.run(home, "scores", "--json").out()).isEqualTo("[]\n");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void namesStayText() throws IOException {
        GameArchive archive = new GameArchive(home, notice -> {});
        List<String> names = List.of("=1+1", "李, \"Ёж\"", "<html>x");
        for (int i = 0; i < names.size(); i++) {
            archive.record(
                    new Attempt(Games.finished(i, 3 - i), "id" + i, true).snapshot(), names.get(i), Instant.EPOCH);
        }
        assertThat(Cli.run(home, "scores", "--csv").out()).isEqualTo("""
                mode,place,name,score,lines,level,seconds,date
                classic,1,'=1+1,900,6,1,0.000,1970-01-01T00:00:00Z
                classic,2,"李, ""Ёж\"\"",600,4,1,0.000,1970-01-01T00:00:00Z
                classic,3,<html>x,300,2,1,0.000,1970-01-01T00:00:00Z
                """);
        assertThat(Cli.run(home, "scores", "--json").json().getAsJsonArray())
                .extracting(entry -> entry.getAsJsonObject().get("name").getAsString())
                .isEqualTo(names);
        assertThat(Cli.run(home, "scores").out()).contains(names);
    }

    @Test
    void leagueGamesFollowTheOthersUnderModeNamesOfTheirOwn() throws IOException {
        GameArchive archive = new GameArchive(home, notice -> {});
        for (RuleSet rules : List.of(RuleSet.LEAGUE, RuleSet.MODERN)) {
            Attempt game = Attempt.ranked(Setup.of(rules, Mode.MARATHON, 1));
            Games.play(game.game(), "drop*99");
            archive.record(game.snapshot(), rules.name(), Instant.EPOCH);
        }
        assertThat(Cli.run(home, "scores", "--csv").out())
                .hasLineCount(3)
                .containsSubsequence("\nmarathon,1,modern,", "\nleague-marathon,1,league,");
        assertThat(Cli.run(home, "scores").out())
                .startsWith("mode      place")
                .containsSubsequence("\nmarathon      1", "\n\nmode             place", "\nleague-marathon      1");
    }

    @Test
    void aGameThatStillWaitsForTheDatabaseIsListed() throws IOException {
        try (GameStore window = new GameStore(home, notice -> {})) {
            window.retire(new Attempt(Games.finished(1, 2), "id", true).snapshot(), Optional.empty());
        }
        assertThat(Cli.run(home, "scores", "--csv").out()).contains("classic,1,Player,600");
    }

    @Test
    void aRivalAtAChosenPaceKeepsItsLevel() throws IOException {
        GameArchive archive = new GameArchive(home, notice -> {});
        Optional<Attempt> round =
                Optional.of(Attempt.ranked(Setup.of(Mode.VERSUS, 1)).against("expert@150"));
        for (; round.isPresent(); round = round.get().nextRound()) {
            Duel duel = Duel.between(
                    round.get().game(), round.get().match().orElseThrow().rivalGame());
            Games.play(duel.second(), "drop*30");
            duel.settle();
            archive.record(round.get().snapshot(), "A", Instant.EPOCH);
        }
        assertThat(Cli.run(home, "scores", "--json").out()).containsPattern("\"level\": ?4");
    }
}
