package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Cases;

/** Real games, against the placements that another simulator found for them. */
class RealReplaysTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "blitz-2023.ttr",
                "custom-2023-a.ttr",
                "custom-2023-b.ttr",
                "sprint-2022-a.ttr",
                "sprint-2022-b.ttr",
                "league-2022.ttrm",
                "league-2023.ttrm",
                "league-2026-a.ttrm",
                "league-2026-b.ttrm",
                "room-2026-a.ttrm",
                "room-2026-b.ttrm",
                "room-2026-c.ttrm",
                "room-2026-d.ttrm",
                "room-2026-e.ttrm",
                "room-2026-f.ttrm",
                "room-2026-g.ttrm"
            })
    void everyPlacementIsExactAndEveryGameSaves(String file) throws IOException {
        ImportedReplay replay = read(file);
        List<String[]> rows = Cases.table("tetrio/placements.tsv").stream()
                .filter(row -> row[0].equals(file))
                .toList();
        assertThat(replay.refused()).isEmpty();
        assertThat(replay.games().stream().map(game -> game.round() + " " + game.player()))
                .containsExactlyElementsOf(rows.stream()
                        .map(row -> row[1] + " " + row[3])
                        .distinct()
                        .toList());
        for (ImportedGame game : replay.games()) {
            List<String> expected = rows.stream()
                    .filter(row -> row[1].equals("" + game.round()) && row[3].equals(game.player()))
                    .map(row -> String.join(" | ", List.of(row).subList(5, 12)))
                    .toList();
            assertThat(Placements.of(game.game())).isEqualTo(expected);
            Imports.assertSaves(game.game());
        }
    }

    /** The files record 51.358 s, 69.258 s and 120 s. */
    @ParameterizedTest
    @CsvSource({"sprint-2022-a.ttr, 3081", "sprint-2022-b.ttr, 4155", "blitz-2023.ttr, 7200"})
    void theTimeIsTheRecordedOneInWholeFrames(String file, long steps) throws IOException {
        assertThat(read(file).games().get(0).game().getTally().steps()).isEqualTo(steps);
    }

    @Test
    void gamesWithOtherRulesAreRefused() throws IOException {
        assertThat(read("refuse-large-board.ttr").refused())
                .singleElement()
                .satisfies(game -> assertThat(game.reason()).contains("10 by 50"));
        assertThat(read("refuse-survival.ttr").refused())
                .singleElement()
                .satisfies(game -> assertThat(game.reason()).contains("survival mode \"timer\""));
    }

    private static ImportedReplay read(String file) throws IOException {
        return TetrioFile.parse(Cases.text("tetrio/" + file), () -> false);
    }
}
