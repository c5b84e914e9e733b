package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wellplayed.tetris.tetrio.Imports.parse;
import static wellplayed.tetris.tetrio.Imports.script;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.json.Json;
import wellplayed.testing.ReplayPlayer;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays;
import wellplayed.testing.Replays.Layout;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.tetrio.ImportedReplay.Kind;

/** Whole files: their layouts, their players, and what is refused as a whole. */
class TetrioFileTest {
    @Test
    void aSprintEndsAtItsGoal() {
        ImportedReplay replay = parse(Replays.sprint("a", 7));
        assertThat(replay.kind()).isEqualTo(Kind.SPRINT);
        assertThat(replay.playedAt()).contains(Instant.parse(Replays.TIME));
        assertThat(replay.players()).containsExactly("a");
        TetrisGame game = replay.games().get(0).game();
        assertThat(game.getSetup().mode()).isEqualTo(Mode.SPRINT);
        assertThat(game.getSetup().rules()).isEqualTo(RuleSet.LEAGUE);
        assertThat(game.getTally().lines()).isBetween(40, 43);
        assertThat(game.getTally().isGoalReached()).isTrue();
        assertThat(game.getSetup().queue()).hasSizeGreaterThan(game.getTally().bricks() + 14);
        Imports.assertExactAndSaves(replay.games().get(0));
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void aBlitzLastsTwoMinutes(Layout layout) {
        ImportedReplay replay = parse(Replays.solo(layout, "blitz", script().at(7199)));
        TetrisGame game = replay.games().get(0).game();
        assertThat(replay.kind()).isEqualTo(Kind.BLITZ);
        assertThat(game.getSetup().mode()).isEqualTo(Mode.ULTRA);
        assertThat(game.getTally().steps()).isEqualTo(7200);
        assertThat(game.isLost()).isFalse();
    }

    @Test
    void anyOtherGameIsEndless() {
        ImportedReplay replay = parse(Replays.custom("a", 1));
        assertThat(replay.kind()).isEqualTo(Kind.CUSTOM);
        assertThat(replay.games().get(0).game().getSetup().mode()).isEqualTo(Mode.ENDLESS);
        assertThat(replay.games().get(0).game().getTally().bricks()).isEqualTo(12);
    }

    @Test
    void aMatchFollowsItsPlayersFromSeatToSeat() {
        ImportedReplay replay = parse(Replays.match("a", "b"));
        assertThat(replay.kind()).isEqualTo(Kind.MATCH);
        assertThat(replay.players()).containsExactly("a", "b");
        assertThat(replay.games())
                .map(game -> game.round() + game.player() + (game.game().isLost() ? " lost" : " won"))
                .containsExactly("1a won", "1b lost", "2b lost", "2a won");
        assertThat(replay.games().get(0).game().getTally().hasWon()).isTrue();
        assertThat(replay.games()).map(ImportedGame::fingerprint).doesNotHaveDuplicates();
        assertThat(replay.games())
                .allMatch(game -> Placements.of(game.game()).stream().anyMatch(lock -> !lock.endsWith("-")));
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void longGamesAgreeWithAnotherModelOfTheRules(Layout layout) {
        for (int seed = 1; seed <= 5; seed++) {
            ImportedReplay replay = parse(Replays.match(layout, List.of(Replays.round("a", "b", 99_991 * seed, 150))));
            assertThat(replay.refused()).isEmpty();
            assertThat(replay.games()).hasSize(2).allSatisfy(Imports::assertExactAndSaves);
        }
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void theOrderOfFieldsAndTheSpacesDoNotMatter(Layout layout) {
        String text = Replays.match(layout, List.of(Replays.round("a", "b", 1, 25)));
        ImportedReplay sorted = parse(Json.pretty(sorted(JsonParser.parseString(text))));
        assertThat(sorted.players()).containsExactly("a", "b");
        assertThat(sorted.games())
                .map(ImportedGame::fingerprint)
                .isEqualTo(parse(text).games().stream()
                        .map(ImportedGame::fingerprint)
                        .toList())
                .hasSize(2);
    }

    private static Object sorted(JsonElement element) {
        if (element instanceof JsonObject object) {
            TreeMap<String, Object> fields = new TreeMap<>();
            object.asMap().forEach((name, value) -> fields.put(name, sorted(value)));
            return fields;
        }
        return element.isJsonArray()
                ? element.getAsJsonArray().asList().stream()
                        .map(TetrioFileTest::sorted)
                        .toList()
                : element;
    }

    @Test
    void aFingerprintIsOfTheSeedAndTheKeysAlone() {
        String fingerprint = fingerprint(Layout.NEW, new ReplayScript("a").keys("left"));
        assertThat(fingerprint).matches("[0-9a-f]{64}");
        assertThat(fingerprint(Layout.OLD, new ReplayScript("b").keys("left"))).isEqualTo(fingerprint);
        assertThat(fingerprint(Layout.NEW, script().keys("right"))).isNotEqualTo(fingerprint);
        assertThat(fingerprint(Layout.NEW, script().option("seed", 5).keys("left")))
                .isNotEqualTo(fingerprint);
    }

    private static String fingerprint(Layout layout, ReplayScript script) {
        return parse(layout, script).games().get(0).fingerprint();
    }

    @Test
    void anOldGameNamesItsOwnPlayerSinceTheRoundsListMayBeInAnotherOrder() {
        List<ReplayScript> swapped =
                List.of(script().option("username", "b"), new ReplayScript("b").option("username", "a"));
        List<ReplayScript> unnamed =
                List.of(script().option("username", null), new ReplayScript("b").option("username", null));
        assertThat(parse(Replays.match(Layout.OLD, List.of(swapped, unnamed))).games())
                .map(ImportedGame::player)
                .containsExactly("b", "a", "a", "b");
    }

    @Test
    void namesStayTextAndTellThePlayersApart() {
        assertThat(players("<html><b>é", "x\u001b[2J\ny")).containsExactly("<html><b>é", "x [2J y");
        assertThat(players("", "")).containsExactly("Player 1", "Player 2");
        assertThat(players("a", "a")).containsExactly("a", "a (2)");
        assertThat(players("n".repeat(50), "n".repeat(60))).containsExactly("n".repeat(40), "n".repeat(33) + " (2)");
    }

    private static List<String> players(String first, String second) {
        List<ReplayScript> round = List.of(new ReplayScript(first), new ReplayScript(second));
        return parse(Replays.match(Layout.NEW, List.of(round, round))).players();
    }

    @ParameterizedTest
    @EnumSource(Layout.class)
    void theOtherGamesOfAMatchAreStillTaken(Layout layout) {
        List<ReplayScript> damaged = Replays.round("a", "b", 1, 12);
        damaged.get(1).stat("lines", 99);
        List<ReplayScript> crowd = List.of(script(), new ReplayScript("b"), new ReplayScript("c"));
        ImportedReplay replay = parse(Replays.match(layout, List.of(damaged, crowd, Replays.round("a", "b", 2, 12))));
        assertThat(replay.games()).map(game -> game.round() + game.player()).containsExactly("1a", "3a", "3b");
        assertThat(replay.refused()).map(game -> game.round() + game.player()).containsExactly("1b", "2a", "2b", "2c");
        assertThat(replay.refused().get(1).reason()).contains("its round has 3 players");
    }

    @Test
    void aTimeThatIsNotOneIsLeftOut() {
        for (String time : List.of("yesterday", "", "+999999999-01-01T00:00:00Z")) {
            assertThat(parse(Replays.custom("a", 1).replace(Replays.TIME, time)).playedAt())
                    .isEmpty();
        }
    }

    @Test
    void aFileThatIsCutAnywhereIsCutShort() {
        String text = Replays.solo(Layout.NEW, "custom", script().keys("left").garbage(1, 0));
        for (int length = 1; length < text.length(); length++) {
            assertRefused(text.substring(0, length), "it is cut short");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{}", "[]", "hello", "<html>", "{\"data\":[1,2]}", "{\"data\":{\"a\":1}}", "{\"replay\":7}"})
    void anotherKindOfFileIsNotAReplay(String text) {
        assertRefused(text, "it is not a TETR.IO replay");
    }

    @Test
    void otherBrokenFilesSayWhatIsWrong() {
        assertRefused(" \n", "it is empty");
        assertRefused(Replays.match(Layout.NEW, List.of()), "it is a match without any games");
        assertRefused("{\"replay\": oops}", "its JSON is broken at line 1");
        assertRefused(Replays.custom("a", 1) + "{}", "its JSON is broken at line 1");
        assertRefused("{\"a\":" + "[".repeat(100_000) + "]".repeat(100_000) + "}", "its JSON is broken");
    }

    @Test
    void aFileHasLimitsOnItsGamesAndItsTime() {
        assertThat(parse(Replays.match(Layout.NEW, Collections.nCopies(1000, List.of(script()))))
                        .games())
                .hasSize(1000);
        assertRefused(Replays.match(Layout.NEW, Collections.nCopies(1001, List.of(script()))), "the limit is 1,000");
        assertRefused(
                Replays.match(Layout.NEW, Collections.nCopies(7, List.of(script().at(432_000)))),
                "the limit is 12 hours");
    }

    @Test
    void aFileHasALimitOnItsSize(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.TTR"), Replays.custom("a", 1));
        assertThat(TetrioFile.isReplay(file)).isTrue();
        assertThat(TetrioFile.read(file).games()).hasSize(1);
        Files.write(file, new byte[TetrioFile.MAX_MEGABYTES * 1024 * 1024 + 1]);
        assertThatIOException().isThrownBy(() -> TetrioFile.read(file)).withMessageContaining("32 MB");
    }

    @Test
    void anImportCanBeCancelledBetweenGames() {
        String text = Replays.match(Layout.NEW, List.of(List.of(new ReplayPlayer("a", 1).topOut(), script())));
        int[] asked = {0};
        assertThatThrownBy(() -> TetrioFile.parse(text, () -> ++asked[0] == 2))
                .isInstanceOf(CancellationException.class);
    }

    private static void assertRefused(String text, String cause) {
        assertThatIOException()
                .as(() -> text.substring(Math.max(0, text.length() - 80)))
                .isThrownBy(() -> TetrioFile.parse(text, () -> false))
                .withMessageContaining(cause);
    }
}
