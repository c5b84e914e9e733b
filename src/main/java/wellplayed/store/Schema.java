package wellplayed.store;

import java.util.List;

/**
 * The tables of one part of the program.
 *
 * @param steps SQL statements that build them. A database remembers how many it has run, so a released step never
 *     changes, and a migration is a new step at the end.
 */
public record Schema(String name, List<String> steps) {}
