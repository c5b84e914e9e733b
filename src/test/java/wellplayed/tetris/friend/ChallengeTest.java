package wellplayed.tetris.friend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class ChallengeTest {
    private static final Challenge SPRINT = new Challenge(Setup.of(RuleSet.LEAGUE, Mode.SPRINT20, -7), 1531, "");

    @Test
    void everyModeAndRuleSetComesBackFromItsText() {
        for (Mode mode : Mode.values()) {
            for (RuleSet rules : mode.isPractice() ? List.<RuleSet>of() : mode.rules()) {
                Setup setup = Setup.of(rules, mode, Long.MIN_VALUE + mode.ordinal())
                        .withLevel(mode.staysAtLevelOne() ? 1 : 6);
                Challenge sent = new Challenge(setup, 123_456, mode.hasRival() ? "expert@150" : "");
                assertThat(Challenge.find(sent.text())).contains(sent);
                assertThat(sent.text()).hasSizeLessThan(180);
                assertThat(sent.start().isRanked()).isFalse();
            }
        }
    }

    @Test
    void aTextOfTheFirstFormatIsRead() {
        assertThat(Challenge.find("wellplayed:1/sprint20/league1/1/3w5e11264sgs9/1531/e7cc"))
                .contains(SPRINT);
    }

    @Test
    void aChatMayWrapQuoteOrCapitaliseIt() {
        String text = SPRINT.text();
        for (String changed : List.of(
                text.replace("/1531", "/\r\n 1531"),
                text.replace("/", "\u200b/"),
                "> `" + text + "` face it!",
                text.toUpperCase(Locale.ROOT))) {
            assertThat(Challenge.find(changed)).contains(SPRINT);
        }
        assertThat(Challenge.find("v115@vhAAgH")).isEmpty();
    }

    @Test
    void aDamagedOrLaterOneSaysSo() {
        String text = SPRINT.text();
        assertThatThrownBy(() -> Challenge.find(text.substring(0, text.length() - 3)))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> Challenge.find(text.replace("1531", "1532"))).hasMessageContaining("mistyped");
        assertThatThrownBy(() -> Challenge.find("wellplayed:2/anything")).hasMessageContaining("newer version");
    }

    @Test
    void aSeedThatIsNoSeedIsMistypedEvenIfTheCheckDigitsAgree() {
        for (String text : List.of(
                "wellplayed:1/sprint/modern1/1/zzzzzzzzzzzzz/3/bbc9", "wellplayed:1/sprint/modern1/1/a_b/3/2537")) {
            assertThatThrownBy(() -> Challenge.find(text)).hasMessageContaining("mistyped");
        }
    }

    @Test
    void aRaceIsWonByLessTimeAndAnyOtherModeByMorePoints() {
        TetrisGame sprint = new TetrisGame(Setup.of(Mode.SPRINT20, 1));
        Challenge unfinished = Challenge.of(Attempt.unranked(sprint));
        assertThat(unfinished.compare(sprint)).isNegative();
        Stacker.play(sprint, 200, 6);
        long steps = sprint.getTally().steps();
        assertThat(unfinished.compare(sprint)).isPositive();
        assertThat(LongStream.of(steps - 1, steps, steps + 1)
                        .mapToObj(time -> new Challenge(sprint.getSetup(), time, "").compare(sprint)))
                .containsExactly(-1, 0, 1);

        TetrisGame endless = Games.play(new TetrisGame(Setup.of(Mode.ENDLESS, 1)), "drop");
        Challenge one = Challenge.of(Attempt.unranked(endless));
        assertThat(one.compare(one.start().game())).isNegative();
        assertThat(one.compare(Games.play(one.start().game(), "drop drop"))).isPositive();
    }

    @Test
    void anEditedGameCannotBeOne() {
        Attempt practice = Attempt.unranked(new TetrisGame(Setup.of(Mode.PRACTICE, 1)));
        assertThatThrownBy(() -> Challenge.of(practice)).hasMessageContaining("empty standard board");
    }
}
