package wellplayed.tetris.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.MoveKind;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

/** Plays a game's moves back. Seeking replays them from the start, so every position is exactly as it was played. */
public final class Replay implements Seat {
    /** Edits less than this many steps apart, as in one drag of the mouse, share one mark. */
    private static final int EDIT_MERGE_STEPS = 20;

    private final Setup setup;
    private final int[] codes;
    private final int[] counts;
    private final List<Mark> marks = new ArrayList<>();
    private final long[] lastStepByKind = new long[MoveKind.values().length];
    private final long length;
    private final long steps;
    private TetrisGame game;
    private int run;
    private int movesMadeInRun;

    /** Copies the moves that a game has made so far, and positions the replay at the start. */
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
        while (!isAtEnd() && PracticePosition.setsUp(codes[run])) {
            advance();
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
        if (marks.size() > 1 && last.edit() && time() - last.step() < EDIT_MERGE_STEPS) {
            marks.remove(marks.size() - 1);
        }
        marks.add(new Mark(position(), time(), true, 0));
    }

    /** Returns the game at the current position. Seeking replaces it with a new object. */
    @Override
    public TetrisGame game() {
        return game;
    }

    /** Returns the marks in order: one for the start, and one after each lock and each edit. */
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

    /** Tells whether a move of this kind was made within the given number of steps before now. */
    public boolean wasMade(int kind, int withinSteps) {
        long last = lastStepByKind[MoveKind.of(kind).ordinal()];
        return last >= 0 && time() - last < withinSteps;
    }

    /** Plays to the end of the next step, in the same game object. */
    @Override
    public void step() {
        playToStep(time() + 1);
    }

    /** Seeks to the end of a step, or to the end of the game if it has fewer steps. */
    public void seekStep(long target) {
        rewind();
        playToStep(target);
    }

    private void playToStep(long target) {
        while (!isAtEnd() && time() < target) {
            advance();
        }
    }

    /** Seeks to the position after this many moves. */
    public void seekMove(long target) {
        rewind();
        while (!isAtEnd() && position() < target) {
            advance();
        }
    }

    /** Seeks to the next mark, or to the end if there is none. */
    public void nextBrick() {
        seekMove(markPositions().filter(mark -> mark > position()).min().orElse(length));
    }

    /** Seeks to the previous mark, or to the start if there is none. */
    public void previousBrick() {
        seekMove(markPositions().filter(mark -> mark < position()).max().orElse(0));
    }

    private LongStream markPositions() {
        return marks.stream().mapToLong(Mark::position);
    }

    private void rewind() {
        game = new TetrisGame(setup);
        run = 0;
        movesMadeInRun = 0;
        Arrays.fill(lastStepByKind, -1);
    }

    private int advance() {
        int code = codes[run];
        if (++movesMadeInRun == counts[run]) {
            run++;
            movesMadeInRun = 0;
        }
        lastStepByKind[MoveKind.of(code).ordinal()] = time();
        game.makeMove(code);
        return code;
    }

    /**
     * A point in the replay: its start, or just after a lock or an edit.
     *
     * @param position the number of moves up to that point
     * @param edit true for the start and for an edit, false for a lock
     * @param lines the number of rows that the lock cleared
     */
    public record Mark(long position, long step, boolean edit, int lines) {}
}
