package wellplayed.tetris.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.MoveKind;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

/** A game's moves with a place in them. Going back plays them again from the start, so no place can differ from play. */
public final class Replay implements Seat {
    /** Edits that follow each other within so many steps, as in one stroke of the mouse, are one change. */
    private static final int STROKE_STEPS = 20;

    private final Setup setup;
    private final int[] codes;
    private final int[] counts;
    private final List<Mark> marks = new ArrayList<>();
    private final long[] lastMade = new long[MoveKind.values().length];
    private final long length;
    private final long steps;
    private TetrisGame game;
    private int run;
    private int madeOfRun;

    /** Takes a game's moves so far, and stands at their start. */
    public Replay(TetrisGame played) {
        IntStream.Builder codeList = IntStream.builder();
        IntStream.Builder countList = IntStream.builder();
        played.getLog().forEachRun((code, count) -> {
            codeList.add(code);
            countList.add(count);
        });
        setup = played.getSetup();
        codes = codeList.build().toArray();
        counts = countList.build().toArray();
        length = played.getLog().size();
        steps = played.getTally().steps();
        game = new TetrisGame(setup);
        findMarks();
        rewind();
    }

    private void findMarks() {
        while (!isAtEnd() && (Move.kind(codes[run]) == Edit.GRAVITY || Move.kind(codes[run]) == Edit.SET_HOLD)) {
            advance(); // These belong to the position that a practice game starts from.
        }
        marks.add(new Mark(position(), 0, true, 0));
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock) {
                marks.add(new Mark(position(), time(), false, lock.clear().lines()));
            }
        });
        while (!isAtEnd()) {
            if (Edit.changesPosition(advance())) {
                markEdit();
            }
        }
    }

    private void markEdit() {
        Mark last = marks.get(marks.size() - 1);
        if (marks.size() > 1 && last.edit() && time() - last.step() < STROKE_STEPS) {
            marks.remove(marks.size() - 1);
        }
        marks.add(new Mark(position(), time(), true, 0));
    }

    /** Returns the game at the current place. A seek replaces it with another. */
    @Override
    public TetrisGame game() {
        return game;
    }

    /** Returns the start, and the place after each lock and each edit, in order. */
    public List<Mark> marks() {
        return Collections.unmodifiableList(marks);
    }

    /** Returns the length of the whole game in steps. */
    public long steps() {
        return steps;
    }

    /** Returns how many steps have been played. */
    public long time() {
        return game.getTally().steps();
    }

    /** Returns how many moves have been made. */
    public long position() {
        return game.getLog().size();
    }

    public boolean isAtEnd() {
        return run == codes.length;
    }

    /** Tells whether a kind of move was made within the last so many steps. */
    public boolean wasMade(int kind, int withinSteps) {
        long last = lastMade[MoveKind.of(kind).ordinal()];
        return last >= 0 && time() - last < withinSteps;
    }

    /** Plays on to the end of the next step, in the same game object. */
    @Override
    public void step() {
        playToStep(time() + 1);
    }

    /** Goes to the end of a step; beyond the last one, to the end of the game. */
    public void seekStep(long target) {
        rewind();
        playToStep(target);
    }

    private void playToStep(long target) {
        while (!isAtEnd() && time() < target) {
            advance();
        }
    }

    /** Goes to the place after so many moves. */
    public void seekMove(long target) {
        rewind();
        while (!isAtEnd() && position() < target) {
            advance();
        }
    }

    /** Goes to the next mark, or else to the end. */
    public void nextBrick() {
        seekMove(markPositions().filter(mark -> mark > position()).min().orElse(length));
    }

    /** Goes to the mark before, or else to the start. */
    public void previousBrick() {
        seekMove(markPositions().filter(mark -> mark < position()).max().orElse(0));
    }

    private LongStream markPositions() {
        return marks.stream().mapToLong(Mark::position);
    }

    private void rewind() {
        game = new TetrisGame(setup);
        run = 0;
        madeOfRun = 0;
        Arrays.fill(lastMade, -1);
    }

    private int advance() {
        int code = codes[run];
        if (++madeOfRun == counts[run]) {
            run++;
            madeOfRun = 0;
        }
        lastMade[MoveKind.of(code).ordinal()] = time();
        game.makeMove(code);
        return code;
    }

    /**
     * A place just after the position changed.
     *
     * @param position the number of moves up to there
     * @param edit whether it was set up, and not played
     * @param lines the rows that were cleared there
     */
    public record Mark(long position, long step, boolean edit, int lines) {}
}
