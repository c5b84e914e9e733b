/**
 * The command line, with one class a command, and the wiring between the two games. Its commands, flags and JSON fields
 * are API; its classes are internal.
 */
@NullMarked
package wellplayed.cli;

import org.jspecify.annotations.NullMarked;
