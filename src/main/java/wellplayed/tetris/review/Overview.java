package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.coach.Outcome;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.StackProfile;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.opener.Opener;
import wellplayed.tetris.opener.OpenerBook;
import wellplayed.tetris.play.Performance;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Text;

/**
 * What can be said of a game without grading it. It takes no search, so it is shown while the coach still works.
 *
 * @param sprint where the time went, if the game is a sprint with a clock
 */
public record Overview(TetrisGame game, List<Turn> turns, Optional<String> opener, Optional<SprintTimes> sprint) {
    /** An opener is looked for among this many first bricks, which are two bags. */
    private static final int OPENER_BRICKS = 14;

    /** How a game was lost is read from this many last bricks. */
    private static final int LAST_BRICKS = 10;

    /** So many rows of garbage within those bricks are a spike, and half as many are pressure. */
    private static final int SPIKE_ROWS = 10;

    /**
     * Replays a game, which no other thread may change meanwhile.
     *
     * @throws IllegalArgumentException with a message for the player, if the game cannot be reviewed
     */
    public static Overview of(TetrisGame game) {
        List<Turn> turns = Turn.allOf(Review.requirePossible(game));
        Objective objective = Objective.of(game.getSetup());
        boolean isTimedSprint = objective == Objective.SPRINT && game.getTally().steps() > 0 && !turns.isEmpty();
        Optional<SprintTimes> sprint = isTimedSprint ? Optional.of(SprintTimes.of(game, turns)) : Optional.empty();
        boolean hasOpeners = game.getSetup().rules().has(Property.ATTACK)
                && !game.getSetup().mode().isRace();
        return new Overview(game, turns, hasOpeners ? openerOf(turns) : Optional.empty(), sprint);
    }

    private static Optional<String> openerOf(List<Turn> turns) {
        return turns.stream()
                .limit(OPENER_BRICKS)
                .takeWhile(turn -> turn.after().lines() == 0)
                .flatMap(turn ->
                        OpenerBook.completedIn(Outcome.of(turn.situation(), turn.placement())
                                        .after()
                                        .well())
                                .stream())
                .reduce((earlier, later) -> later)
                .map(Opener::name);
    }

    /** Returns this overview with a sprint's splits set beside the {@linkplain #splits splits} of the best sprint. */
    public Overview against(List<Long> best) {
        return new Overview(game, turns, opener, sprint.map(own -> new SprintTimes(turns, own.splits(), best)));
    }

    /** Returns a sprint's time after every ten lines, in steps. It is empty for any other game. */
    public List<Long> splits() {
        return sprint.map(SprintTimes::splits).orElse(List.of());
    }

    public String title() {
        return Text.get("review.titleOf", Text.of("mode", mode()));
    }

    public Mode mode() {
        return game.getSetup().mode();
    }

    private int extraKeys() {
        return turns.stream().mapToInt(turn -> turn.effort().extraKeys()).sum();
    }

    public Graph graph() {
        return sprint.isPresent() ? Graph.ofTimes(turns) : Graph.ofHeights(turns, game.fetchRows(), mode().hasRival());
    }

    public List<Figure> figures() {
        Tally tally = game.getTally();
        Performance rates = Performance.of(tally);
        List<Figure> figures = new ArrayList<>(List.of(figure("pieces", Text.number(tally.bricks()))));
        if (mode().hasRival()) {
            figures.add(figure("attack", Text.number(tally.attack())));
        } else {
            figures.add(
                    mode().isRace()
                            ? figure("lines", Text.number(tally.lines()))
                            : figure("score", Text.number(tally.score())));
        }
        if (tally.steps() > 0) {
            figures.add(
                    figure("time", mode().isRace() ? GameTime.exact(tally.steps()) : GameTime.seconds(tally.steps())));
            if (game.getSetup().rules().has(Property.MODERN)) {
                figures.add(figure("pps", Text.decimal(rates.pps())));
            }
        }
        figures.add(figure("extraKeys", Text.number(extraKeys())));
        return figures;
    }

    private static Figure figure(String key, String value) {
        return new Figure(Text.get("review.figure." + key), value);
    }

    /** Returns a sentence that names the opener and one that says how the game was lost, where there are such. */
    public List<String> story() {
        List<String> sentences = new ArrayList<>();
        opener.ifPresent(name -> sentences.add(Text.get("review.opener", name)));
        defeat().ifPresent(sentences::add);
        return sentences;
    }

    /** Says how the game was lost, if it was. */
    public Optional<String> defeat() {
        if (!game.isLost() || turns.isEmpty()) {
            return Optional.empty();
        }
        Well end = game.getWell();
        int first = Math.max(0, turns.size() - LAST_BRICKS);
        Well before = turns.get(first).situation().well();
        int bricks = turns.size() - first;
        int risen = turns.get(turns.size() - 1).after().received()
                - (first == 0 ? 0 : turns.get(first - 1).after().received());
        if (end.height() < Graph.dangerFrom(end.rows())) {
            return Optional.of(Text.get("review.lost.early", end.height()));
        } else if (2 * risen >= SPIKE_ROWS) {
            String key = risen >= SPIKE_ROWS ? "review.lost.spike" : "review.lost.pressure";
            return Optional.of(Text.get(key, risen, bricks, before.height()));
        }
        String key = mode().hasRival() ? "review.lost.ownStack" : "review.lost.stack";
        return Optional.of(Text.get(key, new StackProfile(end).holeCount(), turns.size()));
    }

    /** Returns a sentence for each way in which an imported game's rules differ from those that it is graded by. */
    public List<String> differences() {
        return game.getTally().ruleDifferences().stream()
                .map(way -> Text.of("difference", way))
                .toList();
    }
}
