package wellplayed.tools.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.tbp.Forfeit;
import wellplayed.tetris.tbp.TbpClient;

/** Sets the coach's grades against what the placements cost in a {@link LongPlayOn}. */
final class ProofBench {
    private static final int SERIOUS = 200;
    private static final int REAL_SAMPLE = 1000;
    private static final int SIMULATED_SAMPLE = 500;
    private static final int FUTURES = 32;

    /** Classic play-ons are long and have one preview, so they need more futures for the same error. */
    private static final int CLASSIC_FUTURES = 64;

    /** The coach was tuned on the seeds from 1. */
    private static final long FIRST_FRESH_SEED = 1001;

    private static final int PEER_SERIOUS = 100;

    private static final Duration PEER_THINKING = Duration.ofMillis(10);
    private static final AtomicInteger FORFEITS = new AtomicInteger();

    private ProofBench() {}

    static void realGames(List<Path> replays) throws IOException {
        if (hasSome(replays)) {
            report("real games", PlayedTurn.ofReplays(replays), REAL_SAMPLE);
        }
    }

    static void slips() {
        for (Mode mode : List.of(Mode.CLASSIC, Mode.DIG, Mode.ENDLESS)) {
            report(mode.id(), PlayedTurn.ofSlips(mode, FIRST_FRESH_SEED), SIMULATED_SAMPLE);
        }
    }

    private static boolean hasSome(List<Path> replays) {
        if (replays.isEmpty()) {
            Samples.say("skipped: give real matches with --replay");
        }
        return !replays.isEmpty();
    }

    private static void report(String name, List<PlayedTurn> turns, int sampleSize) {
        List<Graded> graded = gradeUntil(turns, SERIOUS, sampleSize);
        List<Graded> serious = graded.stream().filter(Graded::isSerious).toList();
        List<Double> costs = costsOf(serious, Graded::cost);
        Samples.say(
                "%s: of %d placements, the mistakes and blunders are %s",
                name, graded.size(), share(graded, Graded::isSerious));
        Samples.say("  they cost a row or more: %s", share(costs, cost -> cost >= 1));
        Samples.say("  they cost nothing: %s", share(costs, cost -> cost <= 0));

        List<Graded> sample = graded.subList(0, sampleSize);
        List<Graded> costly =
                sample.parallelStream().filter(each -> each.cost() >= 4).toList();
        Samples.say(
                "  of the first %d, those that cost four rows or more are caught: %s",
                sample.size(), share(costly, Graded::isSerious));
        Samples.say(
                "    and are graded an inaccuracy or worse: %s",
                share(costly, each -> each.verdict.grade().isError()));
        Samples.say(
                "    and are book moves: %s",
                share(costly, each -> each.verdict.opener().isPresent()));

        List<Fault> faults = graded.stream()
                .flatMap(each -> each.verdict.reason().stream())
                .map(reason -> reason.fault())
                .toList();
        Samples.say("  error sentences that name no idea: %s", share(faults, fault -> fault == Fault.LOOK_AHEAD));
    }

    /** Lets another bot play on from the mistakes and blunders of real games. It knows only modern rules, so those apply to the grades too. */
    static void secondOpinion(List<Path> replays, String peer) throws IOException {
        if (!hasSome(replays)) {
            return;
        }
        List<PlayedTurn> turns = PlayedTurn.ofReplays(replays).stream()
                .flatMap(turn -> turn.underModernRules().stream())
                .toList();
        List<Graded> serious = gradeUntil(turns, PEER_SERIOUS, 0).stream()
                .filter(Graded::isSerious)
                .limit(PEER_SERIOUS)
                .toList();
        List<Double> costs = costsOf(serious, each -> costForPeer(each, peer == null ? TbpClient.BUILT_IN : peer));
        Samples.say("moves that the peer failed to give: %d", FORFEITS.get());
        Samples.say("worse than the coach's choice: %s", share(costs, cost -> cost > 0));
        Samples.say("worse by a row or more: %s", share(costs, cost -> cost >= 1));
    }

    private static double costForPeer(Graded graded, String command) {
        try (TbpClient peer = TbpClient.start(command)) {
            peer.greet();
            Strategy player = situation -> ask(peer, situation);
            LongPlayOn yardstick = new LongPlayOn(graded.played);
            return yardstick.value(graded.coachsChoice(), FUTURES, player)
                    - yardstick.value(graded.played.turn().placement(), FUTURES, player);
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A bot that finds no move is lost, so any placement will do. */
    private static Placement ask(TbpClient peer, Situation situation) {
        try {
            peer.show(situation);
            return peer.ask(PEER_THINKING);
        } catch (Forfeit e) {
            FORFEITS.incrementAndGet();
            return situation.placements().get(0);
        }
    }

    /** Grades turns in their order, until there are enough of them and enough mistakes and blunders among them. */
    private static List<Graded> gradeUntil(List<PlayedTurn> turns, int serious, int least) {
        List<Graded> graded = new ArrayList<>();
        while (graded.size() < turns.size()
                && (graded.size() < least
                        || graded.stream().filter(Graded::isSerious).count() < serious)) {
            List<PlayedTurn> batch = turns.subList(graded.size(), Math.min(turns.size(), graded.size() + 100));
            graded.addAll(batch.parallelStream().map(Graded::new).toList());
        }
        return graded;
    }

    private static List<Double> costsOf(List<Graded> graded, ToDoubleFunction<Graded> cost) {
        return graded.parallelStream().mapToDouble(cost).boxed().toList();
    }

    private static <T> String share(List<T> all, Predicate<T> test) {
        long count = all.stream().filter(test).count();
        return "%d of %d (%.1f%%)".formatted(count, all.size(), 100.0 * count / all.size());
    }

    /** A placement with the coach's verdict. Its cost is found when it is first needed. */
    private static final class Graded {
        private final PlayedTurn played;
        private final Verdict verdict;
        private Double cost;

        Graded(PlayedTurn played) {
            this.played = played;
            verdict = new Grader().judge(played.turn());
        }

        boolean isSerious() {
            return verdict.grade().isSerious();
        }

        /** The coach accepts a book move unseen, so that is set against the bot's choice. */
        Placement coachsChoice() {
            Situation situation = verdict.situation();
            return verdict.opener().isPresent()
                    ? new Bot(situation.objective().weights(), 1)
                            .plan(situation, 12_000)
                            .first()
                    : verdict.better().get(0);
        }

        double cost() {
            if (cost == null) {
                Placement own = played.turn().placement();
                Placement choice = coachsChoice();
                LongPlayOn yardstick = new LongPlayOn(played);
                int futures = verdict.situation().mode() == Mode.CLASSIC ? CLASSIC_FUTURES : FUTURES;
                cost = own.isSameAs(choice) ? 0 : yardstick.value(choice, futures) - yardstick.value(own, futures);
            }
            return cost;
        }
    }
}
