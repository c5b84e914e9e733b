package wellplayed.tetris.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.friend.Phase;
import wellplayed.tetris.friend.Terms;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Controller;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.RuleSet;

class NetMatchTest {
    private static final Controller DROPPER = game -> {
        if (game.getTally().steps() % 10 == 9) {
            game.makeMove(TetrisGame.HARD_DROP);
        }
    };

    private static Loopback.Pair meet(Lobby host, Address at, Duration patience) throws Exception {
        return Loopback.Pair.meet(host, Lobby.join(at, Loopback.CODE, "Guest", patience));
    }

    private static void step(NetMatch match, Controller controller, int steps) {
        for (int i = 0; i < steps && match.mayMove(match.game()); i++) {
            controller.step(match.game());
            match.update();
        }
    }

    /** The games run about ten times as fast as real ones, so a delay is worth ten times as many steps. */
    @Test
    void bothSidesAgreeOnAHundredMatchesThroughDelaysSplitsAndCuts() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(50);
        List<Played> all = new ArrayList<>();
        try {
            List<Callable<Played>> matches = IntStream.range(0, 100)
                    .<Callable<Played>>mapToObj(seed -> () -> play(seed))
                    .toList();
            for (java.util.concurrent.Future<Played> match : threads.invokeAll(matches)) {
                all.add(match.get());
            }
        } finally {
            threads.shutdownNow();
        }
        List<Attempt> rounds =
                all.stream().flatMap(match -> match.rounds.stream()).toList();
        assertThat(all.stream().mapToInt(Played::cuts).sum()).as("cuts").isGreaterThan(30);
        assertThat(all).extracting(Played::outcome).contains(1, -1).doesNotContain(0);
        assertThat(rounds)
                .as("rounds with garbage")
                .filteredOn(round -> round.snapshot().saved().moves().contains("G:"))
                .hasSizeGreaterThan(10);
        assertThat(rounds)
                .as("rounds in which both topped out")
                .filteredOn(round -> round.game().isLost()
                        && round.otherSide().game().isLost()
                        && round.game().getSetup().mode().hasRival())
                .hasSizeGreaterThan(5);
    }

    private static Played play(int seed) throws Exception {
        RuleSet rules = seed % 10 == 9 ? RuleSet.CLASSIC : seed % 2 == 0 ? RuleSet.MODERN : RuleSet.LEAGUE;
        Friends friends = new Friends("Host", "", seed % 7 == 0 ? 2 : 1, seed % 5 == 0 ? 75 : 100, 100);
        Lobby hosting = Loopback.host(new Terms(rules, 1, seed, friends), Lobby.PATIENCE);
        try (Proxy proxy = new Proxy(Loopback.portOf(hosting), 200 - 2 * seed, 40_000, seed);
                Loopback.Pair pair = meet(hosting, proxy.address(), Lobby.PATIENCE)) {
            BotSide host = new BotSide(pair.host(), own -> player(seed % 3, 1, rules, own));
            BotSide guest = new BotSide(pair.guest(), own -> player(seed % 3, 2, rules, own));
            Loopback.until("match " + seed + " is decided", () -> {
                host.play(3);
                guest.play(3);
                return (host.isDone() || guest.isDone())
                        && pair.host().score().outcome() * pair.guest().score().outcome() != 0;
            });
            assertThat(pair.guest().score().outcome())
                    .isEqualTo(-pair.host().score().outcome());
            for (SavedGame round : pair.agreedRounds()) {
                Attempt again = Attempt.of(SaveFile.parse(SaveFile.format(round)));
                assertThat(again.match().orElseThrow().isRoundOver(again.game()))
                        .isTrue();
            }
            return new Played(pair.hostsRounds(), pair.host().score().outcome(), proxy.cuts());
        }
    }

    /** Returns side 1 or 2 of a match in which the side {@code stronger} has the better bot. At 0, both are careless. */
    private static Controller player(int stronger, int side, RuleSet rules, long seed) {
        if (stronger == 0 || rules == RuleSet.CLASSIC) {
            return careless(seed);
        }
        return BotController.of((stronger == side ? Strength.SKILLED : Strength.BEGINNER).strategy(seed), 2);
    }

    /** Drops every piece near the middle, so that two such players top out within a few steps of each other. */
    private static Controller careless(long seed) {
        Random random = new Random(seed);
        Controller hands = BotController.of(Strength.CASUAL.strategy(seed), 1);
        int linesFirst = random.nextInt(3);
        return game -> {
            boolean scoresFirst =
                    !game.getSetup().mode().hasRival() && game.getTally().lines() < linesFirst;
            (scoresFirst
                            ? hands
                            : (Controller) own -> own.makeMove(
                                    random.nextInt(6) == 0
                                            ? TetrisGame.HARD_DROP
                                            : TetrisGame.LEFT + random.nextInt(2)))
                    .act(game);
        };
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "-1, -1"})
    void whenBothTopOutBeforeEitherHearsOfItTheGameClocksDecide(int hostsExtraSteps, int lead) throws Exception {
        Lobby hosting = Loopback.host(Loopback.terms(RuleSet.MODERN, 1, 5), Lobby.PATIENCE);
        try (Loopback.Pair pair = meet(hosting, hosting.addresses().get(0), Lobby.PATIENCE)) {
            pair.begin();
            Games.play(pair.host().game(), "wait*" + (5 + hostsExtraSteps) + " drop*30");
            Games.play(pair.guest().game(), "wait*5 drop*30");
            pair.await(Phase.ROUND_OVER, Phase.ROUND_OVER);
            assertThat(pair.host().score().lead(pair.host().game())).isEqualTo(lead);
            assertThat(pair.guest().score().lead(pair.guest().game())).isEqualTo(-lead);
            assertThat(pair.agreedRounds()).hasSize(1);
        }
    }

    @Test
    void aDroppedConnectionPausesAndThenTheRoundGoesOn() throws Exception {
        Lobby hosting = Loopback.host(Loopback.terms(RuleSet.MODERN, 1, 5), Lobby.PATIENCE);
        try (Proxy proxy = new Proxy(Loopback.portOf(hosting), 0, 0, 1);
                Loopback.Pair pair = meet(hosting, proxy.address(), Lobby.PATIENCE)) {
            pair.begin();
            step(pair.guest(), DROPPER, 30);
            proxy.setBlocked(true);
            pair.guest().game().makeMove(TetrisGame.LEFT);
            pair.await(Phase.RECONNECTING, Phase.RECONNECTING);
            assertThat(pair.host().news()).contains("is back within");
            proxy.setBlocked(false);
            pair.await(Phase.PLAYING, Phase.PLAYING);
            Loopback.until("the round is over", () -> {
                step(pair.guest(), DROPPER, 5);
                step(pair.host(), Controller.NOBODY, 5);
                pair.guest().update();
                pair.host().update();
                return pair.host().isSettled() && pair.guest().isSettled();
            });
            assertThat(pair.host().score().outcome()).isEqualTo(1);
            assertThat(pair.agreedRounds().get(0).rival().orElseThrow().moves()).contains(" L ");

            pair.host().update();
            Loopback.awaitNotListening(Loopback.portOf(hosting));
            pair.begin();
            assertThat(Loopback.isListening(Loopback.portOf(hosting)))
                    .as("in the rematch")
                    .isTrue();
            assertThat(pair.host().score().won()).isZero();
        }
    }

    @Test
    void aConnectionThatStaysAwayEndsTheMatchOnBothSidesAndKeepsIt() throws Exception {
        Duration patience = Duration.ofSeconds(1);
        Lobby hosting = Loopback.host(Loopback.terms(RuleSet.MODERN, 1, 5), patience);
        try (Proxy proxy = new Proxy(Loopback.portOf(hosting), 0, 0, 1);
                Loopback.Pair pair = meet(hosting, proxy.address(), patience)) {
            pair.begin();
            step(pair.host(), DROPPER, 20);
            step(pair.guest(), DROPPER, 30);
            proxy.setBlocked(true);
            pair.await(Phase.ENDED, Phase.ENDED);
            assertThat(List.of(pair.host().news(), pair.guest().news()))
                    .allMatch(news -> news.startsWith("The connection was lost"));
            assertThat(pair.hostsRounds().get(0).game().getTally().bricks()).isEqualTo(2);
            assertThat(pair.guestsRounds().get(0).game().getTally().bricks()).isEqualTo(3);
            Loopback.awaitNotListening(Loopback.portOf(hosting));
        }
    }

    @Test
    void eitherCanPauseAGameThatRunsAheadWaitsAndWhoeverQuitsIsNamed() throws Exception {
        Lobby hosting = Loopback.host(Loopback.terms(RuleSet.MODERN, 1, 5), Lobby.PATIENCE);
        try (Loopback.Pair pair = meet(hosting, hosting.addresses().get(0), Lobby.PATIENCE)) {
            pair.begin();
            pair.guest().setPaused(true);
            pair.await(Phase.FRIEND_PAUSED, Phase.PAUSED);
            pair.guest().setPaused(false);
            pair.await(Phase.PLAYING, Phase.PLAYING);
            step(pair.host(), Controller.NOBODY, 500);
            assertThat(pair.host().game().getTally().steps()).isEqualTo(Mirror.MOST_LEAD);
            pair.await(Phase.LAGGING, Phase.PLAYING);
            step(pair.guest(), Controller.NOBODY, 100);
            pair.await(Phase.PLAYING, Phase.PLAYING);
            pair.guest().quit();
            pair.await(Phase.ENDED, Phase.ENDED);
            assertThat(pair.host().news()).isEqualTo("Guest has left the match.");
            assertThat(pair.hostsRounds().get(0).otherSide().game().getTally().steps())
                    .isEqualTo(100);
            assertThat(pair.guestsRounds()).hasSize(1);
        }
    }

    private record Played(List<Attempt> rounds, int outcome, int cuts) {}
}
