package wellplayed.tools.fuzz;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fuzz", description = "Fuzzes our parsers with Jazzer. Findings are left in target/fuzz.")
public final class Fuzz implements Callable<Integer> {
    @Parameters(paramLabel = "PARSER", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    List<Parser> parsers = List.of();

    @Option(names = "--seconds", description = "How long to fuzz each (default: ${DEFAULT-VALUE}).")
    int seconds = 600;

    @Override
    public Integer call() throws Exception {
        int failed = 0;
        for (Parser parser : parsers.isEmpty() ? List.of(Parser.values()) : parsers) {
            failed += passes(parser) ? 0 : 1;
        }
        return Math.min(failed, 1);
    }

    private boolean passes(Parser parser) throws Exception {
        Path corpus = Files.createDirectories(Path.of("target", "fuzz", parser.name()));
        for (String sample : parser.samples().toList()) {
            Files.writeString(corpus.resolve("sample" + sample.hashCode()), sample);
        }
        Path log = Path.of(corpus + ".log");
        int code = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:-OmitStackTraceInFastThrow",
                        "-Djava.awt.headless=true",
                        "-Dparser=" + parser,
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Parser.class.getName(),
                        "--instrumentation_includes=wellplayed.**:com.google.gson.**",
                        "--reproducer_path=" + corpus.getParent(),
                        "-artifact_prefix=" + corpus + "-",
                        "-timeout=2",
                        "-max_total_time=" + seconds,
                        corpus.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        List<String> lines = Files.readAllLines(log, StandardCharsets.ISO_8859_1);
        System.out.println(parser + ": " + (code == 0 ? lines.get(lines.size() - 1) : "a finding, see " + log));
        return code == 0;
    }
}
