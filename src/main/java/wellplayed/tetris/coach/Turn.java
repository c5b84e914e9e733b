package wellplayed.tetris.coach;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.Recorded;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.search.Placement;

/**
 * One brick of a game, as it was played.
 *
 * <p>An imported game is graded by our rules, so its placements have the spins that our rules give them. If garbage
 * rises there while a brick falls, the turn begins anew, so that its well is always the one that the brick locked in.
 *
 * @param number the brick's number in the game, from 1
 * @param position how many moves had been made when it spawned
 * @param pressed how many shifts and rotations the player pressed for it
 */
public record Turn(int number, long position, Situation situation, Placement placement, long pressed) {
    /** Replays a game, and records each brick that locks together with what the player saw when it spawned. */
    static List<Turn> allOf(TetrisGame played) {
        Recorder recorder = new Recorder(new TetrisGame(played.getSetup()));
        played.getLog().forEachRun((code, count) -> {
            for (int i = 0; i < count; i++) {
                recorder.make(code);
            }
        });
        return recorder.turns;
    }

    public int extraKeys() {
        return Finesse.extraKeys(situation.rules(), situation.well(), placement, pressed);
    }

    private static final class Recorder {
        final List<Turn> turns = new ArrayList<>();
        private final TetrisGame game;
        private @Nullable Situation atSpawn;
        private long position;
        private long keysBefore;

        Recorder(TetrisGame game) {
            this.game = game;
            game.addListener(event -> {
                if (event instanceof GameEvent.Locked lock) {
                    record(
                            requireNonNull(atSpawn),
                            Placement.of(lock.brick(), lock.clear().spin()));
                    atSpawn = null;
                }
            });
        }

        private void record(Situation situation, Placement locked) {
            Placement placement = game.getTally().isImported()
                    ? locked.nearestOf(situation.placements()).orElse(locked)
                    : locked;
            long pressed = game.getTally().steeringKeys() - keysBefore;
            turns.add(new Turn(turns.size() + 1, position, situation, placement, pressed));
        }

        void make(int code) {
            if (Edit.changesPosition(code)) {
                atSpawn = null;
            } else if (atSpawn == null) {
                beginTurn();
                keysBefore = game.getTally().steeringKeys();
            }
            game.makeMove(code);
            if (Move.kind(code) == Recorded.RAISE && !game.isOver()) {
                beginTurn();
            }
        }

        private void beginTurn() {
            atSpawn = Situation.of(game);
            position = game.getLog().size();
        }
    }
}
