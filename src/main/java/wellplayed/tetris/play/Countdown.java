package wellplayed.tetris.play;

import wellplayed.tetris.game.GameEvent;

/** One number of the countdown before a game. The game starts at 0. */
public record Countdown(int number) implements GameEvent {}
