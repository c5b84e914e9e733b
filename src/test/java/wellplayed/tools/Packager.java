package wellplayed.tools;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import wellplayed.testing.VirtualScreen;
import wellplayed.text.Resources;
import wellplayed.theme.Logo;

/** Builds the archive that carries its own Java runtime, and on Linux the Debian package. {@code mvn -Pdist package} runs it. */
public final class Packager {
    private static final String NAME = "wellplayed";
    private static final String MAIN = "wellplayed.cli.Main";
    private static final Path WORK = Path.of("target", "packaging");
    private static final Path APP = WORK.resolve("app");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path ICON = APP.resolve(NAME + ".png");
    private static final Path DIST = Path.of("target", "dist");
    private static final String SYSTEM =
            System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
    private static final String MODULES = "java.desktop,java.logging,java.sql,jdk.accessibility,jdk.unsupported";

    private Packager() {}

    /** Takes the version. The build has put the libraries' jars into {@code target/packaging/app}. */
    public static void main(String[] args) throws Exception {
        collectLicences(list(APP));
        Files.copy(Path.of("target", NAME + "-classes.jar"), APP.resolve(NAME + ".jar"));
        ImageIO.write(Logo.draw(256), "png", ICON.toFile());
        run(command(tool("java"), "-cp", APP + File.separator + "*", MAIN, "completion")
                .redirectOutput(APP.resolve("completion.bash").toFile()));
        run(command(
                tool("jlink"),
                words("--strip-java-debug-attributes --no-header-files --no-man-pages --add-modules " + MODULES),
                "--output",
                RUNTIME));
        run(command(RUNTIME.resolve("bin").resolve("java"), "-Xshare:dump", "-XX:+UseSerialGC")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD));
        Files.createDirectories(DIST);
        buildArchive(args[0]);
        if (VirtualScreen.isInstalled("dpkg-deb") && VirtualScreen.isInstalled("fakeroot")) {
            buildDeb(args[0]);
        } else if (SYSTEM.equals("linux")) {
            System.out.println("No .deb is built: that needs dpkg-deb and fakeroot.");
        }
        list(DIST).forEach(System.out::println);
    }

    private static void buildArchive(String version) throws Exception {
        Path image = WORK.resolve("image");
        Path archive = DIST.resolve(String.join("-", NAME, version, SYSTEM, System.getProperty("os.arch")) + ".tar.gz");
        run(command(jpackage(version), "--type", "app-image", "--dest", image));
        run(command("tar", "-czf", archive, "-C", image, list(image).get(0).getFileName()));
    }

    private static void buildDeb(String version) throws Exception {
        for (Path file : list(Path.of("packaging", "desktop"))) {
            Files.copy(file, APP.resolve(file.getFileName()));
        }
        run(
                command(
                        jpackage(version),
                        "--dest",
                        DIST,
                        words("--type deb --resource-dir packaging/debian --linux-app-category games"),
                        words(
                                "--linux-deb-maintainer wellplayed@localhost --linux-package-deps fontconfig,fonts-dejavu-core")));
    }

    private static List<Object> jpackage(String version) throws IOException {
        List<Object> call = new ArrayList<>(
                List.of(tool("jpackage"), "--app-version", version, "--input", APP, "--runtime-image", RUNTIME));
        call.addAll(words("--name " + NAME + " --main-jar " + NAME + ".jar --main-class " + MAIN));
        call.addAll(
                List.of("--vendor", "Well Played", "--description", "Tetris and the card game FaceUp, with a coach"));
        Stream.concat(
                        Files.readAllLines(Path.of("config", "jvm.options")).stream(),
                        Stream.of("--enable-native-access=ALL-UNNAMED"))
                .filter(line -> line.startsWith("-"))
                .forEach(option -> call.addAll(List.of("--java-options", option)));
        call.addAll(Map.of("linux", List.of("--icon", ICON), "windows", List.of("--win-console"))
                .getOrDefault(SYSTEM, List.of()));
        return call;
    }

    private static void collectLicences(List<Path> libraries) throws IOException {
        Path folder = Files.createDirectories(APP.resolve("licences"));
        String notices = Resources.text("NOTICES.txt");
        Files.writeString(folder.resolve("NOTICES.txt"), notices);
        for (Path jar : libraries) {
            String library = jar.getFileName().toString().replaceFirst("-\\d.*", "");
            if (!notices.contains("\n" + library + " ")) {
                throw new IOException("NOTICES.txt does not name " + library);
            }
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    String name = entry.getName().replaceFirst(".*/", "");
                    if (name.matches("(LICENSE|NOTICE).*")) {
                        Files.write(
                                folder.resolve(library + "-" + name),
                                zip.getInputStream(entry).readAllBytes());
                    }
                }
            }
        }
        // JFreeChart's jar does not hold the text of its licence. Debian and its kin do.
        Path lgpl = Path.of("/usr/share/common-licenses/LGPL-2.1");
        if (Files.exists(lgpl)) {
            Files.copy(lgpl, folder.resolve("jfreechart-LICENSE"));
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static Path tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    /** Each part is a word, or a list of them. */
    private static ProcessBuilder command(Object... parts) {
        return new ProcessBuilder(Stream.of(parts)
                        .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
                        .map(String::valueOf)
                        .toList())
                .inheritIO();
    }

    private static void run(ProcessBuilder command) throws Exception {
        if (command.start().waitFor() != 0) {
            throw new IOException(command.command().get(0) + " failed");
        }
    }
}
