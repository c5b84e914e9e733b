package wellplayed.tetris.review;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.core.Precision;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.search.Placement;

/** The JSON fields of a review. Programs rely on them, so a released field keeps its name and its meaning. */
public final class ReviewJson {
    private static final int KEY_MOMENTS = 3;

    private ReviewJson() {}

    public static Map<String, @Nullable Object> fields(Findings findings) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("accuracy", findings.review().accuracy());
        fields.put(
                "bricks",
                findings.review().verdicts().stream().map(ReviewJson::fields).toList());
        fields.put("keyMoments", keyMoments(findings));
        fields.put("ruleDifferences", findings.overview().differences());
        fields.put("advice", findings.advice().tip());
        fields.put(
                "moments", findings.moments().stream().map(ReviewJson::fields).toList());
        fields.put("opener", findings.overview().opener().orElse(null));
        findings.overview().sprint().ifPresent(times -> {
            fields.put("seconds", fields(times));
            fields.put("splits", inSeconds(times.splits()));
            fields.put("bestSplits", inSeconds(times.best()));
        });
        return fields;
    }

    /** Returns the numbers of up to three errors: those of the moments, in their order. */
    private static List<Integer> keyMoments(Findings findings) {
        return findings.moments().stream()
                .filter(moment -> moment.verdict().grade().isError())
                .map(Moment::number)
                .limit(KEY_MOMENTS)
                .toList();
    }

    private static Map<String, @Nullable Object> fields(Verdict verdict) {
        Turn turn = verdict.turn();
        Optional<Placement> better = Optional.of(verdict.better().get(0)).filter(place -> verdict.hasBetter());
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("number", turn.number());
        fields.put("grade", verdict.grade().id());
        fields.put("loss", verdict.loss());
        fields.put("reason", verdict.sentence());
        fields.put("better", better.map(place -> Notation.pairs(place.cells())).orElse(null));
        fields.put("extraKeys", turn.effort().extraKeys());
        fields.put("type", turn.placement().shape());
        fields.put("cells", Notation.pairs(turn.placement().cells()));
        fields.put("betterType", better.map(Placement::shape).orElse(null));
        fields.put("worth", verdict.worth());
        fields.put("cost", verdict.cost().amount());
        fields.put("unit", verdict.cost().unit().id());
        fields.put("error", verdict.cost().error());
        return fields;
    }

    private static Map<String, Object> fields(Moment moment) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("number", moment.number());
        fields.put("kind", moment.kind().name().toLowerCase(Locale.ROOT));
        fields.put("text", moment.sentence());
        return fields;
    }

    private static Map<String, Object> fields(SprintTimes times) {
        Map<String, Object> fields = new LinkedHashMap<>();
        times.uses().forEach(use -> fields.put(use.key(), Precision.round(use.seconds(), 2)));
        return fields;
    }

    private static List<Double> inSeconds(List<Long> steps) {
        return steps.stream()
                .map(each -> Precision.round(Graph.seconds(each), 2))
                .toList();
    }

    /** Returns the fields of a match: the review of each game, each player's advice, and the story of each round. */
    public static Map<String, Object> fields(MatchFindings match) {
        Map<String, Object> fields = new LinkedHashMap<>();
        MatchOverview overview = match.overview();
        fields.put(
                "games",
                overview.sides().stream()
                        .map(side -> fields(side, match.findingsOf(side).orElseThrow()))
                        .toList());
        fields.put(
                "players",
                overview.players().stream()
                        .map(player ->
                                new Player(player, match.adviceFor(player).tip()))
                        .toList());
        fields.put(
                "rounds",
                overview.rounds().stream()
                        .map(round -> roundFields(match, round))
                        .toList());
        return fields;
    }

    private static Map<String, @Nullable Object> fields(MatchOverview.Side side, Findings findings) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("round", side.round());
        fields.put("player", side.player());
        fields.putAll(fields(findings));
        return fields;
    }

    private static Map<String, @Nullable Object> roundFields(MatchFindings match, int round) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("round", round);
        fields.put(
                "loser",
                match.overview().loserOf(round).map(MatchOverview.Side::player).orElse(null));
        fields.put("story", match.storyOf(round).orElse(null));
        return fields;
    }

    private record Player(String player, String advice) {}
}
