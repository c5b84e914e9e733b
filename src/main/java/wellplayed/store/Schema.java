package wellplayed.store;

import java.util.List;

/**
 * The tables of one part of the program.
 *
 * @param steps the SQL statements that create them. A database records how many it has run, so never change a released
 *     step: to migrate, add a new one at the end.
 */
public record Schema(String name, List<String> steps) {}
