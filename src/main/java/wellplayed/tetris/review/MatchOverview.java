package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import wellplayed.tetris.play.Performance;
import wellplayed.text.Text;

/**
 * What can be said of a match without grading it: the players' figures, and how each round ended.
 *
 * @param sides the games in the order of their rounds. A round may lack a player's game
 */
public record MatchOverview(List<Side> sides) {
    public List<String> players() {
        return sides.stream().map(Side::player).distinct().toList();
    }

    public List<Integer> rounds() {
        return sides.stream().map(Side::round).distinct().toList();
    }

    public int bricks() {
        return sides.stream().mapToInt(side -> side.overview.turns().size()).sum();
    }

    /** Returns a round's games, with the players in the same order in every round. */
    public List<Side> sidesOf(int round) {
        List<String> players = players();
        return sides.stream()
                .filter(side -> side.round == round)
                .sorted(Comparator.comparingInt(side -> players.indexOf(side.player)))
                .toList();
    }

    Stream<Side> sidesOf(String player) {
        return sides.stream().filter(side -> side.player.equals(player));
    }

    /** Returns the players' figures over all their rounds. */
    public Table figures() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("matchReview.won", player -> Text.number(winsOf(player))));
        rows.add(row(
                "matchReview.pps", player -> Text.decimal(performanceOf(player).pps())));
        if (sides.stream().anyMatch(Side::playsForScore)) {
            rows.add(row(
                    "matchReview.score",
                    player -> Text.number(sidesOf(player).mapToLong(Side::score).sum())));
        } else {
            rows.add(row(
                    "matchReview.apm",
                    player -> Text.decimal(performanceOf(player).apm())));
            rows.add(row(
                    "matchReview.app",
                    player -> Text.decimal(performanceOf(player).app())));
        }
        if (sides.stream().anyMatch(side -> side.overview.opener().isPresent())) {
            rows.add(row("matchReview.opener", this::usualOpenerOf));
        }
        return table("matchReview.players", rows);
    }

    /** Returns a table with a column for each player. */
    Table table(String titleKey, List<List<String>> rows) {
        return new Table(
                Text.get(titleKey),
                Stream.concat(Stream.of(""), players().stream()).toList(),
                rows);
    }

    /** Returns a row for such a table: the name of a figure, and its value for each player. */
    List<String> row(String nameKey, Function<String, String> figure) {
        return Stream.concat(Stream.of(Text.get(nameKey)), players().stream().map(figure))
                .toList();
    }

    private long winsOf(String player) {
        return sidesOf(player).filter(Side::hasWon).count();
    }

    private Performance performanceOf(String player) {
        return sidesOf(player)
                .map(side -> Performance.of(side.overview.game().getTally()))
                .reduce(Performance.NONE, Performance::plus);
    }

    private String usualOpenerOf(String player) {
        List<String> openers =
                sidesOf(player).flatMap(side -> side.overview.opener().stream()).toList();
        return openers.stream()
                .max(Comparator.comparingInt(name -> Collections.frequency(openers, name)))
                .orElse(Text.get("format.none"));
    }

    /** Returns the game that lost a round, if it is at hand. */
    public Optional<Side> loserOf(int round) {
        return sidesOf(round).stream().filter(Side::hasLost).findFirst();
    }

    /** Names a round and who lost it or, without the loser's game, who won it. */
    public String headingOf(int round) {
        Optional<Side> winner = sidesOf(round).stream().filter(Side::hasWon).findFirst();
        return loserOf(round)
                .map(side -> Text.get("matchReview.lost", round, side.player))
                .or(() -> winner.map(side -> Text.get("matchReview.wonBy", round, side.player)))
                .orElse(Text.get("matchReview.round", round));
    }

    /** Says what ended the loser's game, if that is at hand, or what the two scored in a round of classic. */
    public Optional<String> defeatOf(int round) {
        List<Side> both = sidesOf(round);
        if (both.size() == 2 && both.get(0).playsForScore()) {
            Side first = both.get(0);
            Side second = both.get(1);
            return Optional.of(
                    Text.get("matchReview.scores", first.player, first.score(), second.player, second.score()));
        }
        return loserOf(round).flatMap(side -> side.overview.defeat());
    }

    /** Says who lost a round, and how. */
    String storyOf(int round) {
        return (headingOf(round) + ". " + defeatOf(round).orElse("")).strip();
    }

    /**
     * One player's game of one round.
     *
     * @param lead 1 if this player won a round that the score decides, and -1 if they lost it. A game of versus knows by
     *     itself how it ended
     */
    public record Side(int round, String player, Overview overview, int lead) {
        public Side(int round, String player, Overview overview) {
            this(round, player, overview, 0);
        }

        public String title() {
            return Text.get("tetrio.review.game", round, player);
        }

        boolean hasWon() {
            return playsForScore() ? lead > 0 : overview.game().getTally().hasWon();
        }

        boolean hasLost() {
            return playsForScore() ? lead < 0 : overview.game().isLost();
        }

        private boolean playsForScore() {
            return !overview.game().getSetup().mode().hasRival();
        }

        private long score() {
            return overview.game().getTally().score();
        }
    }
}
