package wellplayed.tools.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import wellplayed.testing.SlipPlayer;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.tetrio.TetrioFile;

/** A turn for the coach to be tested on, with the game that it comes from. */
record PlayedTurn(TetrisGame game, Turn turn) {
    private static final int SLIP_PERCENT = 15;
    private static final int GAMES = 40;
    private static final int BRICKS = 100;

    /** Returns every turn of some TETR.IO replays, in a fixed random order. */
    static List<PlayedTurn> ofReplays(List<Path> files) throws IOException {
        List<TetrisGame> games = new ArrayList<>();
        for (Path file : files) {
            TetrioFile.read(file).games().forEach(imported -> games.add(imported.game()));
        }
        return shuffled(games);
    }

    /** Returns every turn of a simulated player's games, in a fixed random order. */
    static List<PlayedTurn> ofSlips(Mode mode, long firstSeed) {
        return shuffled(LongStream.range(firstSeed, firstSeed + GAMES)
                .mapToObj(seed -> SlipPlayer.play(Setup.of(mode, seed), SLIP_PERCENT, BRICKS))
                .toList());
    }

    private static List<PlayedTurn> shuffled(List<TetrisGame> games) {
        List<PlayedTurn> turns = new ArrayList<>();
        games.forEach(game -> Turn.allOf(game).forEach(turn -> turns.add(new PlayedTurn(game, turn))));
        Collections.shuffle(turns, new Random(3));
        return turns;
    }

    /**
     * Returns the same position and the same placements in a game of modern rules, or nothing if those rules have no
     * room for them. Only the garbage that was due is kept.
     */
    Optional<PlayedTurn> underModernRules() {
        Situation seen = turn.situation();
        // Bots tell from the count of bricks what is left in the bag, so a few are played first and then painted over.
        int first = seen.counters().locked() % Shape.ALL.size();
        List<Shape> queue = new ArrayList<>(Collections.nCopies(first, Shape.I));
        queue.addAll(seen.queue());
        TetrisGame modern = new TetrisGame(
                Setup.of(RuleSet.MODERN, Mode.VERSUS, turn.position()).withQueue(queue));
        for (int brick = 0; brick < first; brick++) {
            modern.makeMove(TetrisGame.HARD_DROP);
        }
        Well well = seen.well();
        for (int y = 0; y < Math.max(first, well.height()); y++) {
            for (int x = 0; x < well.cols(); x++) {
                modern.makeMove(Edit.paint(new Cell(x, y), well.colorAt(x, y)));
            }
        }
        modern.makeMove(Edit.hold(seen.hold()));
        modern.makeMove(Edit.streak(seen.counters().streak()));
        if (turn.rowsDue() > 0) {
            modern.makeMove(Edit.incoming(turn.rowsDue()));
        }
        if (!modern.getWell().toRows().equals(well.toRows())) {
            return Optional.empty();
        }
        for (Placement placement : turn.line()) {
            Optional<Placement> same = modern.isOver()
                    ? Optional.empty()
                    : placement.nearestOf(Situation.of(modern).placements());
            if (same.isEmpty()) {
                break;
            }
            BotController.place(modern, same.get());
        }
        return Turn.allOf(modern).stream().skip(first).findFirst().map(same -> new PlayedTurn(modern, same));
    }
}
