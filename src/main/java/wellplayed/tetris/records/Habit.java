package wellplayed.tetris.records;

import java.util.Optional;
import wellplayed.tetris.coach.Fault;

/**
 * One kind of error in a mode's recent games.
 *
 * @param share its share of the loss from all the errors that mattered, from 0 to 1
 * @param trend the trend of the frequency, which is too slow to work out at each repaint
 * @param example the costliest of these errors. It is empty only if the database is damaged
 */
public record Habit(Fault fault, double share, Frequency frequency, Frequency.Trend trend, Optional<Example> example) {}
