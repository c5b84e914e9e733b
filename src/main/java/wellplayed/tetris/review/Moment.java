package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.Measure;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/** One placement as a review shows it: some words, the line that was played, and the coach's line beside it. */
public record Moment(Kind kind, Verdict verdict, String sentence) {
    private static final int LEAST_ROWS = 10;

    /** Returns the moment of any brick, whether or not it is one of the chosen. */
    public static Moment of(Verdict verdict) {
        return new Moment(verdict.grade().isError() ? Kind.ERROR : Kind.OTHER, verdict, verdict.sentence());
    }

    static Moment turningPoint(Verdict verdict) {
        return new Moment(Kind.TURNING_POINT, verdict, verdict.sentence());
    }

    static Moment slow(Verdict verdict, double meanSteps) {
        Turn.Effort effort = verdict.turn().effort();
        String time = Text.get(
                "moment.slow.text",
                Graph.seconds(effort.steps()),
                Graph.seconds(meanSteps),
                Graph.seconds(effort.thinking()));
        String keys = effort.extraKeys() > 0 ? " " + Text.get("moment.slow.keys", effort.extraKeys()) : "";
        return new Moment(Kind.SLOW, verdict, time + keys);
    }

    static Moment praise(Verdict verdict, String sentence) {
        return new Moment(Kind.BEST_PLAY, verdict, sentence);
    }

    public int number() {
        return verdict.turn().number();
    }

    /** Returns a word or two for what kind of moment this is, such as "Turning point" or "Blunder". */
    public String label() {
        return kind == Kind.ERROR || kind == Kind.OTHER ? Text.of("grade", verdict.grade()) : Text.of("moment", kind);
    }

    /** Returns the label and, for a turning point, its grade too. */
    public String judgement() {
        return kind == Kind.TURNING_POINT
                ? Text.get("moment.turning_point.heading", Text.of("grade", verdict.grade()))
                : label();
    }

    /** Returns a heading such as "Piece 12, T: Blunder". */
    public String heading() {
        return Text.get("review.heading", number(), verdict.turn().pieceName(), judgement());
    }

    /** Returns the cost in the mode's unit, if the placement is an error. */
    public Optional<String> cost() {
        return verdict.grade().isError()
                ? Optional.of(Text.get("review.cost", verdict.cost().describe()))
                : Optional.empty();
    }

    /** Tells of the B2B chain and the combo that the player had before this brick, since the boards do not show them. */
    public Optional<String> streak() {
        Streak streak = verdict.situation().counters().streak();
        List<String> parts = new ArrayList<>();
        if (streak.isBackToBackReady()) {
            parts.add(Text.get("review.streak.chain", streak.hardClears()));
        }
        if (streak.combo() > 1) {
            parts.add(Text.get("review.streak.combo", streak.combo()));
        }
        boolean counts =
                !parts.isEmpty() && Measure.of(verdict.situation().objective()).rewardsSpins();
        return Optional.of(String.join(" ", parts)).filter(text -> counts);
    }

    /** Returns the line that was played and, if the coach has something better to show, the coach's. */
    public List<Line> lines() {
        // What followed a slow brick says nothing about its time.
        List<Placement> own = kind == Kind.SLOW
                ? List.of(verdict.turn().placement())
                : verdict.turn().line();
        Line played = new Line(Text.get("review.played"), Frame.ofLine(verdict.situation(), own));
        return showsBetter()
                ? List.of(
                        played,
                        new Line(Text.get("review.better"), Frame.ofLine(verdict.situation(), verdict.better())))
                : List.of(played);
    }

    /** Returns the frames of all its lines. */
    public Stream<Frame> frames() {
        return lines().stream().flatMap(line -> line.frames().stream());
    }

    private boolean showsBetter() {
        return verdict.hasBetter() && (verdict.grade().isError() || kind == Kind.OTHER);
    }

    /** Describes the keys for the coach's placement or, if none is shown, the fewest for the one that was played. */
    public String keys() {
        return showsBetter()
                ? Text.get("review.keys", verdict.keys())
                : Text.get(
                        "review.keysPlayed",
                        Finesse.describe(verdict.situation(), verdict.turn().placement()));
    }

    /** Returns how many rows the pictures of both lines need, with one to spare. */
    public int rows() {
        return Math.max(LEAST_ROWS, frames().mapToInt(Frame::height).max().orElseThrow() + 1);
    }

    /** Some placements in a row, with the name of whose they are. */
    public record Line(String name, List<Frame> frames) {
        /** Returns a caption such as "Coach: step 2 of 6" for the frame at an index. */
        public String captionOf(int index) {
            return frames.size() == 1 ? name : Text.get("review.step", name, index + 1, frames.size());
        }
    }

    /** Why a placement is shown. */
    public enum Kind {
        /** The error that lost the game. */
        TURNING_POINT,
        ERROR,
        /** One of the slowest bricks of a sprint. */
        SLOW,
        BEST_PLAY,
        OTHER
    }
}
