package wellplayed.tetris.ui.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.play.KeyController.Countdown;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Spin;

/** The sound of one event: a {@link Tune}, and how it is played. Choosing one synthesises nothing, so it is quick. */
public final class Sound {
    /** The semitones by which a clear rises at each count of a combo. They climb a major scale, and stay at its top. */
    private static final List<Integer> COMBO_SCALE = List.of(0, 2, 4, 5, 7, 9, 11, 12, 14, 16);

    /** A hard drop of this many rows has its full weight. */
    private static final int HEAVIEST_DROP = 18;

    /** An attack of this many rows has its full weight. */
    private static final int HEAVIEST_ATTACK = 6;

    /** The loudness of a sound with no weight, as a share of its loudness at full weight. */
    private static final double LIGHTEST_FORCE = 0.4;

    /** How many semitones higher a sound is with no weight than at full weight. */
    private static final int LIGHTEST_RISE = 4;

    private final Tune tune;
    private final int semitones;
    private final double force;
    private final boolean backToBack;

    /** Creates the sound of a tune as it is written. */
    Sound(Tune tune) {
        this(tune, 0, 1, false);
    }

    private Sound(Tune tune, int semitones, double force, boolean backToBack) {
        this.tune = tune;
        this.semitones = semitones;
        this.force = force;
        this.backToBack = backToBack;
    }

    /** Returns the sound for an event of a game, if it has one. */
    public static Optional<Sound> of(GameEvent event, TetrisGame game) {
        if (event instanceof GameEvent.Locked lock) {
            return Optional.of(of(lock.clear()));
        } else if (event instanceof GameEvent.Dropped drop) {
            return weighted(Tune.DROP, drop.rows(), HEAVIEST_DROP);
        } else if (event instanceof GameEvent.Sent sent) {
            return weighted(Tune.SENT, sent.rows(), HEAVIEST_ATTACK);
        } else if (event instanceof GameEvent.Attacked attack) {
            return weighted(Tune.ATTACKED, attack.rows(), HEAVIEST_ATTACK);
        } else if (event instanceof GameEvent.Raised rise) {
            return weighted(Tune.RAISED, rise.rows(), HEAVIEST_ATTACK);
        } else if (event instanceof Countdown count) {
            return Optional.of(new Sound(count.number() == 0 ? Tune.GO : Tune.COUNT));
        } else if (event instanceof Cue cue) {
            return Optional.of(new Sound(tuneOf(cue)));
        } else if (event instanceof GameEvent.Signal signal) {
            return tuneOf(signal, game).map(Sound::new);
        }
        return Optional.empty();
    }

    /** Returns the sound for a locked brick, which rises in pitch with the combo. */
    static Sound of(Clear clear) {
        int semitones = COMBO_SCALE.get(Math.min(clear.combo(), COMBO_SCALE.size() - 1));
        return new Sound(tuneOf(clear), semitones, 1, clear.backToBack());
    }

    /** Returns a sound that grows louder and deeper with the number of rows, up to {@code heaviest}. */
    private static Optional<Sound> weighted(Tune tune, int rows, int heaviest) {
        double lightness = 1 - (double) Math.min(rows, heaviest) / heaviest;
        int semitones = (int) Math.round(LIGHTEST_RISE * lightness);
        return Optional.of(new Sound(tune, semitones, 1 - (1 - LIGHTEST_FORCE) * lightness, false));
    }

    /** A perfect clear takes priority over a spin, and a spin over the lines. */
    private static Tune tuneOf(Clear clear) {
        if (clear.perfect()) {
            return Tune.PERFECT;
        }
        if (clear.spin() != Spin.NONE) {
            return clear.lines() == 0 ? Tune.SPIN : Tune.SPIN_CLEAR;
        }
        return switch (clear.lines()) {
            case 0 -> Tune.LOCK;
            case 1 -> Tune.SINGLE;
            case 2 -> Tune.DOUBLE;
            default -> clear.lines() < Clear.MOST_LINES ? Tune.TRIPLE : Tune.TETRIS;
        };
    }

    private static Tune tuneOf(Cue cue) {
        return switch (cue) {
            case DANGER -> Tune.DANGER;
            case NEW_BEST -> Tune.NEW_BEST;
            case SOLVED -> Tune.SOLVED;
        };
    }

    private static Optional<Tune> tuneOf(GameEvent.Signal signal, TetrisGame game) {
        return switch (signal) {
            case STARTED -> Optional.empty();
            case SHIFTED -> Optional.of(Tune.MOVE);
            case TURNED -> Optional.of(Tune.TURN);
            case HELD -> Optional.of(Tune.HOLD);
            case LEVEL_RAISED -> Optional.of(Tune.LEVEL);
            case ENDED -> Optional.of(game.isLost() ? Tune.GAME_OVER : Tune.FINISH);
        };
    }

    Tune tune() {
        return tune;
    }

    /** Returns new notes that play this sound once. */
    List<Note> notes() {
        List<Note> notes = new ArrayList<>(tune.notes(semitones, force));
        if (backToBack) {
            notes.addAll(Tune.BACK_TO_BACK.notes(semitones, force));
        }
        return notes;
    }
}
