package wellplayed.tetris.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Placement;

/**
 * The coach's line beside the player's, for finding the differences between them. The player gets the benefit of the
 * doubt: whatever either the best line after the placement or the real one achieves counts as achieved.
 */
final class Contrast {
    /** The fewest clears in a row that are worth calling a combo. */
    static final int COMBO = 3;

    /** Once the stack is within this many rows of the top, its height matters more than any hole. */
    private static final int DANGER_ROWS = 6;

    private static final int TOP_ROWS = 2;

    final Situation situation;
    final Measure measure;
    final int rowsDue;
    final StackProfile before;
    final Outcome played;
    final Outcome better;
    final List<Outcome> betterLine;
    final List<Outcome> playedLine;
    private final List<Outcome> realLine;
    private final MoveGenerator generator;

    /** The player's lines are cut to the length of the coach's. */
    Contrast(Turn turn, List<Placement> bestAfterPlayed, List<Placement> coachLine) {
        situation = turn.situation();
        measure = Measure.of(situation.objective());
        rowsDue = turn.rowsDue();
        before = new StackProfile(situation.well());
        betterLine = Outcome.ofLine(situation, coachLine);
        playedLine = Outcome.ofLine(
                situation, bestAfterPlayed.stream().limit(coachLine.size()).toList());
        realLine = Outcome.ofLine(situation, turn.line());
        played = playedLine.get(0);
        better = betterLine.get(0);
        generator = new MoveGenerator(situation.rules(), before.well().rows(), true);
    }

    boolean isInDanger() {
        return roomLeft() < DANGER_ROWS;
    }

    /** Tells whether the stack is so high that only survival counts. */
    boolean isAtTheTop() {
        return roomLeft() < TOP_ROWS;
    }

    private int roomLeft() {
        Well well = played.after().well();
        return well.rows() - well.height() - situation.counters().waiting();
    }

    String nameOf(Shape shape) {
        return situation.rules().nameOf(shape);
    }

    /** Returns the first placement of the coach's line that passes a test, if the coach's line has more of them. */
    Optional<Outcome> onlyInBetterLine(Predicate<Outcome> test) {
        boolean hasMore = lead(outcome -> test.test(outcome) ? 1 : 0) > 0;
        return betterLine.stream().filter(test).findFirst().filter(found -> hasMore);
    }

    /** Returns by how much the sum of a figure over the coach's line exceeds that over the player's. */
    double lead(ToDoubleFunction<Outcome> figure) {
        return betterLine.stream().mapToDouble(figure).sum() - playersSum(figure);
    }

    double playersSum(ToDoubleFunction<Outcome> figure) {
        return Stream.of(playedLine, realLine)
                .mapToDouble(line -> line.stream().mapToDouble(figure).sum())
                .max()
                .orElseThrow();
    }

    /**
     * Returns the {@linkplain Measure rows} that are given up in view by capping a ready Tetris, or 0 if none is capped. The
     * coach's line must take that Tetris, and the player's lines must get neither it nor a T-spin for covering it.
     *
     * <p>This is the one cost that is counted and not played on. The bot digs a capped well out far better than a person
     * does, so a play-on would often excuse it.
     */
    double cappedTetris() {
        boolean caps = before.tetrisRows() == Clear.MOST_LINES
                && played.lines() == 0
                && played.profile().holes().contains(before.lowestGap());
        boolean isPaidFor = playersSum(outcome -> outcome.isTetris() || outcome.isSpinClear() ? 1 : 0) > 0;
        boolean isMissed =
                caps && !isPaidFor && onlyInBetterLine(Outcome::isTetris).isPresent();
        return isMissed ? Math.max(0, lead(measure::earnedBy)) : 0;
    }

    /** Tells whether something happens in the best line after the placement, and in the one that was really played. */
    boolean isInBothPlayersLines(Predicate<Outcome> test) {
        return playedLine.stream().anyMatch(test)
                && (realLine.size() == 1 || realLine.stream().anyMatch(test));
    }

    /** Returns the longest combo that the player's lines reach. */
    int playersCombo() {
        return Math.max(longestCombo(playedLine), longestCombo(realLine));
    }

    /** Returns how many bricks in a row, from the first on, clear lines in the better of the player's lines. */
    int playersRun() {
        return Math.max(runOfClears(playedLine), runOfClears(realLine));
    }

    static int runOfClears(List<Outcome> line) {
        return (int) line.stream().takeWhile(outcome -> outcome.lines() > 0).count();
    }

    static int longestCombo(List<Outcome> line) {
        return line.stream().mapToInt(outcome -> outcome.after().combo()).max().orElseThrow();
    }

    Outcome playedEnd() {
        return playedLine.get(playedLine.size() - 1);
    }

    Outcome betterEnd() {
        return betterLine.get(betterLine.size() - 1);
    }

    /** Returns the least that a figure of the player's stack comes to at the end of the view. */
    int playersAtEnd(ToIntFunction<StackProfile> figure) {
        int least = figure.applyAsInt(playedEnd().profile());
        return realLine.size() < playedLine.size()
                ? least
                : Math.min(
                        least,
                        figure.applyAsInt(realLine.get(playedLine.size() - 1).profile()));
    }

    /** Returns how many more holes the player is left with at the end of the view. */
    int lastingHoles() {
        return playersAtEnd(StackProfile::holeCount) - betterEnd().profile().holeCount();
    }

    /** Returns the most lines that a T-spin would clear in a well, if there were a T to play. */
    int slotLines(Well well) {
        return placements(well, Shape.T).stream()
                .filter(placement -> placement.spin() == Spin.FULL)
                .mapToInt(placement -> {
                    Well after = well.copy();
                    after.place(placement.brick());
                    return after.removeFullRows().size();
                })
                .max()
                .orElse(0);
    }

    /** Tells whether a shape has a placement after this outcome that adds no hole. */
    boolean hasCleanPlace(Outcome outcome, Shape shape) {
        StackProfile stack = outcome.profile();
        int holes = stack.holeCount();
        return placements(stack.well(), shape).stream()
                .anyMatch(place -> new StackProfile(place.appliedTo(stack.well().copy())).holeCount() <= holes);
    }

    private List<Placement> placements(Well well, Shape shape) {
        return generator.list(well, shape);
    }
}
