package wellplayed.tetris.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict;
import wellplayed.text.Text;

/** One placement as a review shows it: some words, the line that was played, and the coach's line beside it. */
public record Moment(Kind kind, Verdict verdict, String sentence) {
    private static final int LEAST_ROWS = 10;

    /** Returns the moment of any brick, whether or not the lesson chose it. */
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

    /** Returns a heading such as "Piece 12, T: Blunder". */
    public String heading() {
        String label = kind == Kind.TURNING_POINT
                ? Text.get("moment.turning_point.heading", Text.of("grade", verdict.grade()))
                : label();
        return Text.get("review.heading", number(), verdict.turn().pieceName(), label);
    }

    /** Returns the cost in the mode's unit, if the placement is an error. */
    public Optional<String> cost() {
        return verdict.grade().isError()
                ? Optional.of(Text.get("review.cost", verdict.cost().describe()))
                : Optional.empty();
    }

    public List<Frame> played() {
        return Frame.ofLine(verdict.situation(), verdict.turn().line());
    }

    /** Returns the coach's line. It is empty if the coach has nothing better to show. */
    public List<Frame> better() {
        return showsBetter() ? Frame.ofLine(verdict.situation(), verdict.better()) : List.of();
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
        int height = Stream.concat(played().stream(), better().stream())
                .mapToInt(Frame::height)
                .max()
                .orElseThrow();
        return Math.max(LEAST_ROWS, height + 1);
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
