package wellplayed.tetris.friend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Controller;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.FriendRound;
import wellplayed.tetris.records.GameHistory;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.MatchGame;
import wellplayed.tetris.records.RunningScore;
import wellplayed.tetris.rules.RuleSet;

class LocalMatchTest {
    private final List<Attempt> kept = new ArrayList<>();

    @TempDir
    Path home;

    private LocalMatch begin(RuleSet rules, Friends friends) {
        return new LocalMatch(new Terms(rules, 1, kept.size(), friends), kept::add);
    }

    /** Plays a round in which one side drops every brick in the middle, and the other waits. */
    private static void lose(LocalMatch match, TetrisGame loser) {
        Games.play(loser, "drop*40");
        Controller.NOBODY.step(loser == match.game() ? match.friendsGame() : match.game());
        match.update();
    }

    @Test
    void theFirstToTheChosenNumberWinsAndARematchStartsAtNil() {
        LocalMatch match = begin(RuleSet.LEAGUE, new Friends("A", "B", 2, 100, 100));
        List<String> scores = new ArrayList<>();
        for (boolean leftLoses : List.of(true, false, true, false)) {
            assertThat(match.game().getNext()).isEqualTo(match.friendsGame().getNext());
            lose(match, leftLoses ? match.game() : match.friendsGame());
            scores.add(match.score().won() + ":" + match.score().lost() + " "
                    + match.score().outcome());
            match.goOn();
        }
        assertThat(scores).containsExactly("0:1 0", "1:1 0", "1:2 -1", "1:0 0");
        assertThat(kept)
                .extracting(round -> round.game().getSetup().seed())
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 50, 10})
    void aHandicapCutsTheAttacksOfOneSideAndLosesNoPartOfARow(int share) {
        LocalMatch match = begin(RuleSet.MODERN, new Friends("A", "B", 1, share, 100));
        Strategy bot = Strategy.builtIn(300);
        IntStream.range(0, 60).forEach(brick -> bot.playBrick(match.game()));
        int sent = match.game().getTally().attack();
        assertThat(sent).isGreaterThan(10);
        assertThat(match.friendsGame().getWaitingGarbage()).isEqualTo(sent * share / 100);
    }

    @ParameterizedTest
    @CsvSource({"100, 100", "10, 1000"})
    void inClassicTheRoundEndsOnceTheSurvivorHasTheHigherScore(int share, int timesAHundredth) {
        LocalMatch match = begin(RuleSet.CLASSIC, new Friends("A", "B", 1, share, 100));
        Strategy bot = Strategy.builtIn(100);
        while (match.friendsGame().getScore() == 0) {
            bot.playBrick(match.friendsGame());
        }
        lose(match, match.friendsGame());
        int toPass = match.friendsGame().getScore() * timesAHundredth / 100;
        while (match.mayMove(match.game())) {
            assertThat(match.game().getScore()).isLessThanOrEqualTo(toPass);
            bot.playBrick(match.game());
            match.update();
        }
        assertThat(match.game().getScore()).isGreaterThan(toPass);
        assertThat(match.score().outcome()).isEqualTo(1);
        assertThat(kept.get(0).canGoOn()).isFalse();
    }

    @Test
    void theHistoryHasBothSidesAndTheRunningScoreWhoeverSitsOnTheLeft() throws IOException {
        for (String seats : List.of("Ann Bo", "bo ANN", "Ann Cy", "Bo Ann")) {
            LocalMatch match =
                    begin(RuleSet.MODERN, new Friends(seats.split(" ")[0], seats.split(" ")[1], 2, 100, 100));
            lose(match, match.friendsGame());
            match.goOn();
            lose(match, match.friendsGame());
        }
        LocalMatch left = begin(RuleSet.CLASSIC, new Friends("Ann", "Bo", 1, 100, 100));
        Games.play(left.game(), "drop");
        left.quit();
        try (GameStore store = new GameStore(home, org.assertj.core.api.Assertions::fail)) {
            for (Attempt round : kept) {
                store.keep(round.snapshot());
                store.recordWaitingGames("Owner");
            }
            GameHistory history = store.archive().history();
            assertThat(history.runningScore("Ann", "Bo")).isEqualTo(new RunningScore(1, 2));
            List<GameRecord> rows = history.page(Optional.empty(), 0, 20);
            assertThat(rows.get(0).completed()).isFalse();
            assertThat(rows.get(1).friends()).contains(new FriendRound("Bo", "Ann", 2, 0, new RunningScore(2, 1)));
            assertThat(rows.get(8).friends()).contains(new FriendRound("Ann", "Bo", 1, 0, new RunningScore(0, 0)));
            assertThat(MatchGame.upTo(store.reopen(rows.get(1).id()), store.archive()))
                    .extracting(
                            game -> game.round() + game.player() + game.game().isLost())
                    .containsExactly("1Bofalse", "1Anntrue", "2Bofalse", "2Anntrue");
            store.archive().delete(rows.get(1).id());
            assertThat(history.runningScore("Ann", "Bo")).isEqualTo(new RunningScore(1, 1));
        }
    }

    @Test
    void aSaveWithChangedNamesOrTermsIsRefused() {
        LocalMatch match = begin(RuleSet.MODERN, new Friends("Ann", "Bo", 5, 100, 50));
        lose(match, match.game());
        String save = SaveFile.format(kept.get(0).snapshot().saved());
        assertThat(save).contains("\"version\": 2");
        assertThatThrownBy(() -> SaveFile.parse(save.replace("\"Bo\"", "\"Cy\"")))
                .hasMessageContaining("checksum");
        assertThatThrownBy(() -> SaveFile.parse(save.replace("\"firstTo\": 5", "\"firstTo\": 1")))
                .hasMessageContaining("checksum");
    }
}
