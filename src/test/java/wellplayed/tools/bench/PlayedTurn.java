package wellplayed.tools.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import wellplayed.testing.SlipPlayer;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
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

    LongPlayOn yardstick(RuleSet rules) {
        return new LongPlayOn(game, turn, rules);
    }
}
