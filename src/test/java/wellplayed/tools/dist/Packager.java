package wellplayed.tools.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import wellplayed.testing.VirtualScreen;
import wellplayed.theme.Logo;

/** Builds the archive that carries its own Java runtime, and on Linux the Debian package. {@code mvn -Pdist package} runs it. */
public final class Packager {
    private static final String NAME = "wellplayed";
    private static final String JAR = NAME + ".jar";
    private static final String OPTIONS = "jvm.options";
    private static final Path WORK = Path.of("target", "packaging");
    private static final Path APP = WORK.resolve("app");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path IMAGE = WORK.resolve("image");
    private static final Path ICON = APP.resolve(NAME + ".png");
    private static final Path DIST = Path.of("target", "dist");
    private static final String SYSTEM =
            System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
    private static final String MODULES = "java.desktop,java.logging,java.sql,jdk.accessibility,jdk.unsupported";

    private Packager() {}

    /** Takes the version. The build has made and checked {@code target/wellplayed.jar}. */
    public static void main(String[] args) throws Exception {
        fillAppFolder(APP, Path.of("target", JAR), Natives.ownPlatform());
        ImageIO.write(Logo.draw(256), "png", ICON.toFile());
        run(command(tool("java"), "-jar", APP.resolve(JAR), "completion")
                .redirectOutput(APP.resolve("completion.bash").toFile()));
        run(command(
                tool("jlink"),
                words("--strip-java-debug-attributes --no-header-files --no-man-pages --add-modules " + MODULES),
                "--output",
                RUNTIME));
        run(command(RUNTIME.resolve("bin").resolve("java"), "-Xshare:dump", "-XX:+UseSerialGC")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD));
        Files.createDirectories(DIST);
        buildImage(args[0]);
        buildArchive(args[0]);
        if (VirtualScreen.isInstalled("dpkg-deb") && VirtualScreen.isInstalled("fakeroot")) {
            buildDeb(args[0]);
        } else if (SYSTEM.equals("linux")) {
            System.out.println("No .deb is built: that needs dpkg-deb and fakeroot.");
        }
        list(DIST).forEach(System.out::println);
    }

    /** Writes the jar for one platform, with the licence texts beside it, where they can be read without starting it. */
    static void fillAppFolder(Path app, Path jar, String platform) throws IOException {
        Path licences = Files.createDirectories(app.resolve("licences"));
        Natives.copyFor(platform, jar, app.resolve(JAR));
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (String name : JarCheck.names(zip).toList()) {
                if (name.startsWith(JarCheck.TEXTS) || name.equals(JarCheck.NOTICES)) {
                    Files.writeString(licences.resolve(Path.of(name).getFileName()), JarCheck.read(zip, name));
                }
            }
        }
        Files.copy(Path.of("LICENSE"), app.resolve("LICENSE"));
    }

    /** Builds the folder that the archive and the Debian package both hold. */
    private static void buildImage(String version) throws Exception {
        List<Object> options = new ArrayList<>();
        Files.readAllLines(Path.of("config", OPTIONS)).stream()
                .filter(line -> line.startsWith("-"))
                .forEach(option -> options.addAll(List.of("--java-options", option)));
        options.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
        options.addAll(Map.of("linux", List.of("--icon", ICON), "windows", List.of("--win-console"))
                .getOrDefault(SYSTEM, List.of()));
        run(command(
                jpackage(version),
                List.of("--type", "app-image", "--dest", IMAGE, "--input", APP, "--runtime-image", RUNTIME),
                List.of("--main-jar", JAR),
                options));
        if (SYSTEM.equals("linux")) {
            addLinuxFiles(IMAGE.resolve(NAME));
        }
    }

    /** Replaces jpackage's launcher by our script, and adds the files that the Debian package links into the system. */
    static void addLinuxFiles(Path image) throws IOException {
        Path app = image.resolve("lib/app");
        Path launcher = Files.createDirectories(image.resolve("bin")).resolve(NAME);
        Files.copy(Path.of("packaging", "linux", NAME), launcher, StandardCopyOption.REPLACE_EXISTING);
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.copy(Path.of("config", OPTIONS), app.resolve(OPTIONS));
        Files.deleteIfExists(app.resolve(NAME + ".cfg"));
        Files.deleteIfExists(image.resolve("lib/libapplauncher.so"));
        for (Path file : list(Path.of("packaging", "desktop"))) {
            Files.copy(file, app.resolve(file.getFileName()));
        }
    }

    private static void buildArchive(String version) throws Exception {
        Path archive = DIST.resolve(String.join("-", NAME, version, SYSTEM, System.getProperty("os.arch")) + ".tar.gz");
        run(command("tar", "-czf", archive, "-C", IMAGE, list(IMAGE).get(0).getFileName()));
    }

    private static void buildDeb(String version) throws Exception {
        run(
                command(
                        jpackage(version),
                        List.of("--type", "deb", "--dest", DIST, "--app-image", IMAGE.resolve(NAME)),
                        words("--license-file LICENSE --resource-dir packaging/debian --linux-app-category games"),
                        words(
                                "--linux-deb-maintainer wellplayed@localhost --linux-package-deps fontconfig,fonts-dejavu-core")));
    }

    private static List<Object> jpackage(String version) {
        List<Object> call = new ArrayList<>(List.of(tool("jpackage"), "--name", NAME, "--app-version", version));
        call.addAll(List.of("--vendor", "Well Played", "--copyright", "2026 the Well Played authors, MIT licence"));
        call.addAll(List.of("--description", "Tetris and the card game FaceUp, with a coach"));
        return call;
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
