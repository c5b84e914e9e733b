package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class LeaderboardTest {
    @Test
    void gamesUnderOtherRulesDoNotCompete(@TempDir Path home) throws Exception {
        GameArchive archive = new GameArchive(home, notice -> {});
        Attempt first = Attempt.ranked(Setup.classic(1));
        Stacker.play(first.game(), 30, 0);
        Games.play(first.game(), "drop*99");
        archive.record(first.snapshot(), "Other rules", Instant.EPOCH);
        Archives.execute(home, "UPDATE games SET rules = 'modern'");
        Attempt worse = Attempt.ranked(Setup.classic(1));
        Stacker.play(worse.game(), 10, 0);
        Games.play(worse.game(), "drop*99");
        assertThat(worse.game().getScore()).isBetween(1, first.game().getScore() - 1);
        assertThat(archive.record(worse.snapshot(), "Usual rules", Instant.EPOCH)
                        .place())
                .isOne();

        Leaderboard usual = Leaderboard.of(Mode.CLASSIC);
        Leaderboard other = new Leaderboard(Mode.CLASSIC, RuleSet.MODERN);
        assertThat(archive.leaderboard(usual)).extracting(GameRecord::name).containsExactly("Usual rules");
        assertThat(archive.bestOf(Setup.classic(1)).orElseThrow().name()).isEqualTo("Usual rules");
        archive.clearLeaderboard(usual);
        assertThat(archive.leaderboard(other)).extracting(GameRecord::name).containsExactly("Other rules");
        assertThat(List.of(usual.title(), other.title())).containsExactly("Classic", "Classic (modern)");
    }
}
