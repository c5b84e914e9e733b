package wellplayed.tetris.format;

/**
 * What a save says of its game's right to be ranked.
 *
 * @param id the same for every save of one game
 * @param seal proof that an installation made this very save from a ranked game
 */
public record Ticket(String id, String seal) {}
