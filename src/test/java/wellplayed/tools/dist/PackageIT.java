package wellplayed.tools.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.tetris.ui.help.Credit;

/** Lays out an installed copy as {@link Packager} does, but with the test's own Java as its runtime. */
@EnabledOnOs(OS.LINUX)
class PackageIT {
    @TempDir
    static Path root;

    private static Path app;

    @BeforeAll
    static void install() throws IOException {
        Path image = root.resolve("well played");
        app = image.resolve("lib/app");
        Packager.fillAppFolder(app, Path.of("target", "wellplayed.jar"), Natives.ownPlatform());
        Packager.addLinuxFiles(image);
        Files.createSymbolicLink(image.resolve("lib/runtime"), Path.of(System.getProperty("java.home")));
        Files.createSymbolicLink(root.resolve("command"), image.resolve("bin/wellplayed"));
    }

    @AfterAll
    static void unlinkTheRuntime() throws IOException {
        Files.delete(app.resolveSibling("runtime"));
    }

    @Test
    void itHasOnlyItsOwnPlatformsNatives() throws IOException {
        try (ZipFile jar = new ZipFile(app.resolve("wellplayed.jar").toFile())) {
            assertThat(JarCheck.names(jar).filter(Natives::isNative))
                    .anyMatch(name -> name.endsWith("libsqlitejdbc.so"))
                    .allMatch(name -> name.endsWith(".so"))
                    .extracting(name -> Path.of(name).getFileName())
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void everyLicenceLiesBesideTheJar() throws IOException {
        Path licences = app.resolve("licences");
        assertThat(app.resolve("LICENSE")).content(UTF_8).contains("MIT License", "the Well Played authors");
        assertThat(Credit.parse(Files.readString(licences.resolve("NOTICES.txt"))))
                .flatMap(Credit::texts)
                .contains("lwjgl.txt", "sdl.txt")
                .allSatisfy(text -> assertThat(licences.resolve(text)).isNotEmptyFile());
    }

    /** The shell spells the accent, so that this test itself runs in any locale. */
    @ParameterizedTest
    @ValueSource(strings = {"C", "POSIX", "xx_XX.UTF-8"})
    void anAccentedFolderWorksInALocaleWithoutAccents(String locale) throws Exception {
        String script = """
                export WELLPLAYED_HOME="$PWD/$(printf 'Zo\\303\\253')"
                trap 'rm -r "$WELLPLAYED_HOME"' EXIT
                mkdir "$WELLPLAYED_HOME" &&
                ./command tetris run --moves drop --save "$WELLPLAYED_HOME/game.wpgame" >/dev/null &&
                ./command scores >/dev/null &&
                ls "$WELLPLAYED_HOME"
                """;
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(root.toFile());
        builder.environment().put("LC_ALL", locale);
        Process run = builder.redirectErrorStream(true).start();
        assertThat(run.inputReader(UTF_8).lines())
                .contains("game.wpgame")
                .noneMatch(line -> line.contains("Exception"));
        assertThat(run.waitFor()).isZero();
    }
}
