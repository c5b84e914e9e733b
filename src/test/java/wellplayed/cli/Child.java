package wellplayed.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the command line in a process of its own, which has real standard streams and a heap of 256 MB. */
final class Child {
    private Child() {}

    static ProcessBuilder of(Path home, String arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, "-Xmx256m", "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("WELLPLAYED_HOME", home.toString());
        return builder;
    }

    /** Waits for the process, which must print too little to fill a pipe. Its output is left unread. */
    static Cli finish(Process process) throws IOException, InterruptedException {
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
            return new Cli(
                    process.exitValue(), "", new String(process.getErrorStream().readAllBytes(), UTF_8));
        } finally {
            process.toHandle().destroyForcibly();
        }
    }
}
