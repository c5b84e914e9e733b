/**
 * The command line, built on picocli with one class per command; the smallest are nested in their parent command. It
 * also connects the two games. Start at {@link Main} and {@link RootCommand}. The commands, flags and JSON fields are
 * API; the classes are internal.
 */
@NullMarked
package wellplayed.cli;

import org.jspecify.annotations.NullMarked;
