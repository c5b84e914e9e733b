package wellplayed.faceup.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import wellplayed.faceup.CardDealer;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.FaceUpHand;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.solver.Solver.Solution;
import wellplayed.testing.Cases;

class SolverTest {
    private static List<Integer> points(String cards) {
        return CardNotation.parse(cards).stream()
                .map(FaceUpCard::getSignedPoints)
                .toList();
    }

    private static List<FaceUpCard> smallDeck(Random random) {
        return new FaceUpHand(9, new CardDealer(1, random.nextLong())).getCards();
    }

    @Test
    void matchesTheOutsidePositions() throws IOException {
        for (String[] row : Cases.table("faceup-positions.tsv")) {
            Solution solution = Solver.solve(new Position(
                    points(row[0]),
                    List.of(),
                    Integer.parseInt(row[1]),
                    Integer.parseInt(row[2]),
                    Integer.parseInt(row[3])));
            assertThat(solution.settle() + " "
                            + Fractions.exact(solution.reveal().orElseThrow()))
                    .isEqualTo(row[4] + " " + row[5]);
        }
    }

    @Test
    void matchesTheOutsideGameValues() throws IOException {
        for (String[] row : Cases.table("faceup-values.tsv")) {
            assertThat(Fractions.exact(Solver.gameValue(Integer.parseInt(row[0]), Integer.parseInt(row[1]))))
                    .isEqualTo(row[2]);
        }
    }

    @Property(seed = "3", tries = 40)
    void aBruteForceSearchOfAllActionsAgreesOnASmallDeck(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> deck =
                smallDeck(random).stream().map(FaceUpCard::getSignedPoints).toList();
        List<Integer> hand = deck.subList(0, 4);
        int total = hand.stream().mapToInt(Integer::intValue).sum();
        List<List<Integer>> deals = new ArrayList<>();
        dealAll(deck, new ArrayList<>(), total, deals);
        int flips = 1 + random.nextInt(6);
        Deck small = new Deck(deck);
        Search search = new Search(new Position(List.of(), List.of(), 4, total, flips), small);
        assertThat(search.best()).isEqualTo(new Search.Sum(deals.size(), bruteForce(deals, 0, flips)));
    }

    @Property(seed = "4", tries = 25)
    void everyActionsValueAgreesWithBruteForce(@ForAll long seed) {
        Random random = new Random(seed);
        List<FaceUpCard> cards = new FaceUpHand(4, new CardDealer(1, seed)).getCards();
        List<Integer> picks = new ArrayList<>(List.of(0, 1));
        random.ints(random.nextInt(3), 0, 2).forEach(picks::add);
        int flipsLeft = 1 + random.nextInt(4);
        List<Integer> hand = cards.stream().map(FaceUpCard::getSignedPoints).toList();
        List<Integer> deck = new ArrayList<>(
                CardDealer.newDeck().stream().map(FaceUpCard::getSignedPoints).toList());
        hand.subList(0, 2).forEach(deck::remove);
        List<List<Integer>> deals = new ArrayList<>();
        dealAll(
                deck,
                new ArrayList<>(hand.subList(0, 2)),
                hand.stream().mapToInt(Integer::intValue).sum(),
                deals);
        int up = picks.stream().mapToInt(card -> 1 << card).reduce(0, (a, b) -> a ^ b);
        for (Choice choice : Advice.after(cards, picks, picks.size() + flipsLeft)
                .orElseThrow()
                .choices()) {
            long sum =
                    choice.card() == Advice.STOP ? bruteForce(deals, up, 0) : flip(deals, up, choice.card(), flipsLeft);
            assertThat(Fractions.exact(choice.value())).isEqualTo(Fractions.exact(BigFraction.of(sum, deals.size())));
        }
    }

    private static void dealAll(List<Integer> deck, List<Integer> dealt, int total, List<List<Integer>> deals) {
        if (dealt.size() == 4) {
            if (dealt.stream().mapToInt(Integer::intValue).sum() == total) {
                deals.add(List.copyOf(dealt));
            }
            return;
        }
        for (int i = 0; i < deck.size(); i++) {
            List<Integer> rest = new ArrayList<>(deck);
            dealt.add(rest.remove(i));
            dealAll(rest, dealt, total, deals);
            dealt.remove(dealt.size() - 1);
        }
    }

    /** Tries stopping and every flip, and returns the best sum of scores over the deals that look alike so far. */
    private static long bruteForce(List<List<Integer>> deals, int up, int flips) {
        long best = deals.stream()
                .mapToLong(deal -> IntStream.range(0, 4)
                        .map(card -> (up >> card & 1) * deal.get(card))
                        .sum())
                .sum();
        for (int card = 0; card < 4 && flips > 0; card++) {
            best = Math.max(best, flip(deals, up, card, flips));
        }
        return best;
    }

    private static long flip(List<List<Integer>> deals, int up, int card, int flips) {
        return deals.stream().collect(Collectors.groupingBy(deal -> deal.get(card))).values().stream()
                .mapToLong(alike -> bruteForce(alike, up ^ 1 << card, flips - 1))
                .sum();
    }

    @Test
    void playingTheAdviceAveragesTheExactValue() {
        Random seeds = new Random(5);
        int games = 4000;
        double[] scores = LongStream.generate(seeds::nextLong).limit(games).boxed().toList().parallelStream()
                .mapToDouble(seed -> {
                    FaceUpRound round = new FaceUpRound(new FaceUpHand(5, new CardDealer(1, seed)), 5);
                    while (!round.isOver()) {
                        act(
                                round,
                                Advice.after(round.hand().getCards(), round.picks(), 5)
                                        .orElseThrow()
                                        .best()
                                        .card());
                    }
                    return round.score();
                })
                .toArray();
        double mean = DoubleStream.of(scores).average().orElseThrow();
        double error = Math.sqrt(DoubleStream.of(scores)
                        .map(score -> (score - mean) * (score - mean))
                        .sum()
                / games
                / games);
        assertThat(Fractions.exact(Solver.gameValue(5, 5))).isEqualTo("62088499/4873050");
        assertThat(mean).isCloseTo(62088499.0 / 4873050, within(3 * error));
    }

    private static void act(FaceUpRound round, int card) {
        if (card == Advice.STOP) {
            round.stop();
        } else {
            round.flip(card);
        }
    }

    @Property(seed = "6", tries = 100)
    void aReviewSplitsTheScoreExactly(@ForAll long seed) {
        Random random = new Random(seed);
        FaceUpRound round =
                new FaceUpRound(new FaceUpHand(1 + random.nextInt(5), new CardDealer(1, seed)), random.nextInt(8));
        BigFraction worth = Solver.solve(Position.after(round.hand().getCards(), List.of(), round.flips()))
                .value();
        while (!round.isOver()) {
            act(round, random.nextInt(round.hand().size() + 1) - 1);
        }
        Review review = Review.of(round).orElseThrow();
        assertThat(review.worth()).isEqualTo(worth);
        assertThat(Fractions.exact(worth.add(review.luck()).subtract(review.lost())))
                .isEqualTo(String.valueOf(round.score()));
        assertThat(review.decisions())
                .allMatch(turn -> turn.lost().signum() >= 0)
                .allMatch(turn ->
                        turn.made().kind() == Choice.Kind.REVEAL || turn.luck().signum() == 0);
    }

    @Test
    void theOddsFollowFromTheTotal() {
        assertThat(Solver.solve(new Position(points("AH"), List.of(), 2, 21, 1)).odds())
                .isEqualTo(Map.of(10, BigFraction.of(1, 2), 11, BigFraction.of(1, 2)));
    }
}
