package wellplayed.tetris.tbp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Linux's process sessions. A process whose parent has exited is nobody's descendant, but it stays in its session, and
 * can be found by that. On other systems, no command is changed and no process is found.
 */
final class ProcessSessions {
    private static final String SETSID = "setsid";

    /** The place of the session among the fields that follow the program's name in {@code /proc/PID/stat}. */
    private static final int SESSION_FIELD = 3;

    private ProcessSessions() {}

    /** Returns a command that runs the given one in a new session, which has the new process's id. */
    static List<String> inOwnSession(List<String> command) {
        return inOwnSession(command, System.getProperty("os.name"), Objects.toString(System.getenv("PATH"), ""));
    }

    /** A program that cannot be run is left as it is, so that starting it fails with the system's own reason. */
    static List<String> inOwnSession(List<String> command, String system, String searchPath) {
        return system.equals("Linux") && canRun(SETSID, searchPath) && canRun(command.get(0), searchPath)
                ? Stream.concat(Stream.of(SETSID, "--"), command.stream()).toList()
                : command;
    }

    private static boolean canRun(String program, String searchPath) {
        Stream<File> places = program.contains("/")
                ? Stream.of(new File(program))
                : Stream.of(searchPath.split(":")).map(folder -> new File(folder, program));
        return places.anyMatch(file -> file.isFile() && file.canExecute());
    }

    static Stream<ProcessHandle> members(long session) {
        return ProcessHandle.allProcesses().filter(process -> isMember(process, session));
    }

    private static boolean isMember(ProcessHandle process, long session) {
        try {
            String status = Files.readString(Path.of("/proc", Long.toString(process.pid()), "stat"), ISO_8859_1);
            return Stream.of(status.substring(status.lastIndexOf(')') + 1)
                            .strip()
                            .split(" "))
                    .skip(SESSION_FIELD)
                    .limit(1)
                    .anyMatch(Long.toString(session)::equals);
        } catch (IOException goneOrNotLinux) {
            return false;
        }
    }
}
