package wellplayed.tetris.play;

import wellplayed.tetris.game.GameEvent;

/** A moment that has an effect and a sound, but that the game itself does not announce. */
public enum Cue implements GameEvent {
    /** The stack has just grown close to the top. */
    DANGER,
    /** A game has set a personal best. */
    NEW_BEST,
    /** A puzzle or a task of a drill has been solved. */
    SOLVED
}
