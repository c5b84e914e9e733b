package wellplayed.tetris.play;

import wellplayed.tetris.game.GameEvent;

/** A number of the countdown before a game, of which 0 is the start. */
public record Countdown(int number) implements GameEvent {}
