package wellplayed.tetris.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class ReplayTest {
    private static Setup anySetup(Random random) {
        return Setup.of(Mode.ranked().get(random.nextInt(Mode.ranked().size())), random.nextLong());
    }

    @Property(seed = "7", tries = 60)
    void seekingToAnyPointEqualsPlayingToIt(@ForAll long seed) {
        Random random = new Random(seed);
        TetrisGame game = new TetrisGame(anySetup(random));
        Map<Long, String> states = new HashMap<>();
        for (int move = 0; move < 100; move++) {
            states.put(Games.play(game, Games.randomMoves(random, 1)).getLog().size(), Games.state(game));
        }
        Replay replay = new Replay(game);
        states.forEach((place, state) -> {
            replay.seekMove(place);
            assertThat(Games.state(replay.game())).isEqualTo(state);
        });
        Replay played = new Replay(game);
        for (int step = 1; step <= 40; step++) {
            played.step();
            replay.seekStep(step);
            assertThat(Games.state(replay.game())).isEqualTo(Games.state(played.game()));
        }
    }

    @Test
    void aLongReplayEndsTheSameHoweverItIsWatchedOrSaved() throws IOException {
        TetrisGame game = Stacker.play(new TetrisGame(Setup.of(Mode.MARATHON, 2)), 999, 1);
        Replay replay = new Replay(SavedGame.of(game).play());
        for (long start : List.of(0L, 700L, 30L)) {
            replay.seekStep(start);
            replay.previousBrick();
            replay.nextBrick();
            while (!replay.isAtEnd()) {
                replay.step();
            }
            assertThat(SavedGame.of(replay.game())).isEqualTo(SavedGame.of(game));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "SPRINT", "DIG"})
    void takingOverAtBrickThirtyKeepsWellHoldAndAllBricksToCome(Mode mode) {
        TetrisGame game = Stacker.play(Games.play(new TetrisGame(Setup.of(mode, 2)), "hold"), 50, 2);
        Replay replay = new Replay(game);
        IntStream.range(0, 30).forEach(brick -> replay.nextBrick());
        TetrisGame then = replay.game();
        TetrisGame practice = PracticePosition.of(then).start();
        assertThat(then.getTally().bricks()).isEqualTo(30);
        assertThat(practice.getWell()).hasToString(then.getWell().toString());
        assertThat(practice.getHeld()).isEqualTo(then.getHeld());
        for (int brick = 0; brick < 40; brick++) {
            assertThat(Games.cells(practice) + practice.getNext()).isEqualTo(Games.cells(then) + then.getNext());
            practice.spawnBrick();
            then.spawnBrick();
        }
    }
}
