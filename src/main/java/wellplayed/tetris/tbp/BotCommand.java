package wellplayed.tetris.tbp;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the command that a player typed into a process's words and environment. */
final class BotCommand {
    /** Our launchers list in this variable, with spaces between them, those that they set only for this program. */
    private static final String OWN_VARIABLES = "WELLPLAYED_OWN_VARIABLES";

    /** A packaged program that inherits this variable takes its arguments for Java's own, and fails to start. */
    private static final String PACKAGE_VARIABLE = "_JPACKAGE_LAUNCHER";

    /** The search paths for libraries on Linux, macOS and Windows. A package's launcher appends its own folder. */
    private static final Pattern LIBRARY_PATH = Pattern.compile("LD_LIBRARY_PATH|DYLD_LIBRARY_PATH|(?i:PATH)");

    private static final Pattern WORD = Pattern.compile("([\"'])(.*?)\\1|\\S+", Pattern.DOTALL);
    private static final Pattern ERROR_NUMBER = Pattern.compile(".*error[=:] ?\\d+(?:, (.*)| \\((.*)\\) *)");

    private BotCommand() {}

    /** Prepares a command without a shell. It is a file name, or words separated by spaces and optionally quoted. */
    static ProcessBuilder prepare(String command) {
        List<String> words = WORD.matcher(command)
                .results()
                .map(word -> Objects.requireNonNullElse(word.group(2), word.group()))
                .toList();
        ProcessBuilder builder =
                new ProcessBuilder(words.isEmpty() || new File(command).isFile() ? List.of(command) : words);
        removeLauncherVariables(builder.environment());
        if (System.getProperty("jpackage.app-path") != null) {
            File jar = new File(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0]);
            removeFromLibraryPath(builder.environment(), File.pathSeparator + jar.getParent());
        }
        return builder;
    }

    static void removeLauncherVariables(Map<String, String> environment) {
        Stream.of(environment.getOrDefault(OWN_VARIABLES, "").split(" ")).forEach(environment::remove);
        environment.remove(OWN_VARIABLES);
        environment.remove(PACKAGE_VARIABLE);
    }

    /** Takes an ending off the search path for libraries, and removes the variable if it held nothing else. */
    static void removeFromLibraryPath(Map<String, String> environment, String ending) {
        Map.copyOf(environment).forEach((name, path) -> {
            if (LIBRARY_PATH.matcher(name).matches() && path.endsWith(ending)) {
                String rest = path.substring(0, path.length() - ending.length());
                environment.compute(name, (same, old) -> rest.isEmpty() ? null : rest);
            }
        });
    }

    /** Returns the system's words for why a process did not start. Each platform and Java wraps them in its own way. */
    static String whyNotStarted(IOException failure) {
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        return ERROR_NUMBER.matcher(String.valueOf(cause.getMessage())).replaceFirst("$1$2");
    }
}
