package wellplayed.tetris.review;

/** A number with its name, such as "2.10" and "PPS". */
public record Figure(String name, String value) {}
