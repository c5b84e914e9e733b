package wellplayed.tetris.tetrio;

import java.util.List;
import java.util.OptionalInt;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.rules.Well;

/** The part of a simulated game that outlasts a piece: the board, the garbage, the level and the figures. */
final class Field {
    private final Options options;
    private final Board board = new Board();
    private final Stats stats = new Stats();
    private final Scorer scorer;
    private final GarbageQueue garbage;
    private double gravity;
    private int level;
    private int linesOfLevel;

    Field(Options options, Variants variants) {
        this.options = options;
        scorer = new Scorer(options.attacks, variants);
        garbage = new GarbageQueue(options, variants, stats);
        boolean levels = options.levels.isPresent();
        level = levels ? options.levels.get().first() : 1;
        gravity = levels
                ? options.levels.get().gravity(level)
                : options.gravity.rows().start();
    }

    Board board() {
        return board;
    }

    Stats stats() {
        return stats;
    }

    GarbageQueue garbage() {
        return garbage;
    }

    /** Returns how many rows a piece falls in a frame. */
    double gravity() {
        return gravity;
    }

    /** Tells whether the last piece that locked cleared a line. */
    boolean hasJustCleared() {
        return scorer.combo() > 0;
    }

    boolean isGoalReached() {
        return options.lineGoal > 0 && stats.get(Stat.LINES) >= options.lineGoal;
    }

    /** Ends a frame. If a row of continuous garbage has risen, it returns that row's hole. */
    OptionalInt endFrame(int frame) {
        OptionalInt hole = garbage.endFrame(frame);
        if (hole.isPresent()) {
            board.raise(hole.getAsInt());
        }
        gravity = options.gravity.rows().after(frame, gravity);
        scorer.endFrame(frame);
        return hole;
    }

    /** Puts a piece down, clears lines, scores, and then either attacks or lets garbage in. */
    Observer.Lock lock(Piece piece, boolean hardDrop, int frame) {
        List<Cell> cells = piece.cells();
        for (Cell cell : cells) {
            board.well().set(cell.x(), cell.y(), piece.shape().color());
        }
        Scorer.Reward reward = clearLines(piece);
        long points = (long) reward.points() * level;
        stats.add(Stat.SCORE, points);
        int waiting = garbage.waiting();
        int attack = 0;
        int sent = 0;
        for (int rows : reward.attacks()) {
            attack += Math.max(0, rows);
            sent += garbage.fire(rows);
        }
        int cancelled = waiting - garbage.waiting();
        List<Integer> holes = List.of();
        if (hasJustCleared()) {
            garbage.pause(frame);
        } else {
            holes = garbage.letIn(frame);
            holes.forEach(board::raise);
        }
        return new Observer.Lock(
                cells, hardDrop, piece.spin(), points, attack, sent, cancelled, holes, scorer.chain(), level);
    }

    private Scorer.Reward clearLines(Piece piece) {
        stats.add(Stat.PIECES, 1);
        if (stats.get(Stat.PIECES) > Limits.PIECES) {
            throw new Refusal("tetrio.limit.pieces", Limits.PIECES);
        }
        List<Well.Row> rows = board.well().removeFullRows();
        int dug = 0;
        for (Well.Row row : rows) {
            dug += row.colors().contains(Well.GARBAGE) ? 1 : 0;
        }
        boolean allClear = board.well().height() == 0;
        Scorer.Reward reward = scorer.lock(rows.size(), piece.spin(), dug > 0, allClear);
        if (!rows.isEmpty()) {
            stats.add(Stat.LINES, rows.size());
            stats.add(Stat.ofClear(rows.size(), piece.spin()), 1);
            stats.add(Stat.DUG, dug);
            stats.add(Stat.ALL_CLEARS, allClear ? 1 : 0);
            stats.reach(Stat.TOP_COMBO, scorer.combo());
            stats.reach(Stat.TOP_CHAIN, scorer.chain());
            options.levels.ifPresent(levels -> raiseLevel(levels, rows.size()));
        }
        return reward;
    }

    private void raiseLevel(Options.Levels levels, int lines) {
        linesOfLevel += lines;
        while (linesOfLevel >= levels.linesToPass(level)) {
            linesOfLevel -= levels.linesToPass(level);
            level++;
            gravity = levels.gravity(level);
        }
    }
}
