package wellplayed.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.tetris.game.TetrisGame;

class LayersTest {
    private static final List<String> FEATURES =
            List.of("play versus practice replay coach history imports settings help training friend".split(" "));
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("wellplayed");

    private static void forbid(String from, String... to) {
        noClasses()
                .that()
                .resideInAPackage(from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(to)
                .check(CLASSES);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tetris.brick tetris.rules tetris.game tetris.play tetris.format tetris.tetrio tetris.search tetris.bot tetris.opener tetris.tbp tetris.coach tetris.review tetris.training tetris.records tetris.friend tetris.net tetris.session tetris.ui",
                "text json store task settings theme widget frame",
                "faceup faceup.solver faceup.records faceup.ui"
            })
    void aPackageUsesOnlyThoseBeforeIt(String order) {
        List<String> layers =
                Stream.of(order.split(" ")).map(name -> "wellplayed." + name).toList();
        for (int i = 0; i < layers.size() - 1; i++) {
            forbid(
                    layers.get(i),
                    layers.stream().skip(i + 1).map(name -> name + "..").toArray(String[]::new));
        }
    }

    @Test
    void theGamesKnowNeitherEachOtherNorTheCommandLine() {
        forbid("wellplayed.tetris..", "wellplayed.faceup..", "wellplayed.cli..");
        forbid("wellplayed.faceup..", "wellplayed.tetris..", "wellplayed.cli..");
        for (String shared : List.of("text", "json", "store", "task", "settings", "theme", "widget", "frame")) {
            forbid("wellplayed." + shared, "wellplayed.tetris..", "wellplayed.faceup..", "wellplayed.cli..");
        }
        slices().matching("wellplayed.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"brick", "rules", "game", "search"})
    void theEngineKnowsNoFileAndNoClock(String name) {
        forbid(
                "wellplayed.tetris." + name,
                "java.io..",
                "java.nio..",
                "java.time..",
                "java.sql..",
                "wellplayed.store..");
        noClasses()
                .that()
                .resideInAPackage("wellplayed.tetris." + name)
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CLASSES);
    }

    @Test
    void onlyItsOwnPackageKnowsTheNetwork() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..tetris.net")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "(javax?\\.net|java\\.rmi)\\.(?!URI$).*|java\\.nio\\.channels\\..*(Socket|Datagram).*|java\\.awt\\.Desktop")
                .check(CLASSES);
    }

    @Test
    void onlyWindowsKnowAwt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..ui..", "..theme", "..widget", "..frame", "..warmup")
                .and()
                .haveNameNotMatching("wellplayed.cli.(Windows|FaceUpLauncher).*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..")
                .check(CLASSES);
    }

    @Test
    void theTopOfTheWindowHoldsOnlyTheBriefsClassesAndLaunch() {
        assertThat(CLASSES.getPackage("wellplayed.tetris.ui").getClasses())
                .filteredOn(JavaClass::isTopLevelClass)
                .extracting(JavaClass::getSimpleName)
                .containsExactlyInAnyOrder("TetrisWindow", "TetrisDisplay", "Launch", "package-info");
        forbid("wellplayed.tetris.ui.*", "wellplayed.tetris.ui");
    }

    /** A feature reaches another through {@code Routes}. The exception is the play screen, which others may extend. */
    @ParameterizedTest
    @FieldSource("FEATURES")
    void featuresDoNotKnowEachOther(String feature) {
        String[] others = Stream.concat(Stream.of("shell"), FEATURES.stream())
                .filter(other -> !other.equals("play") && !other.equals(feature))
                .map(other -> "..tetris.ui." + other)
                .toArray(String[]::new);
        forbid("..tetris.ui." + feature, others);
        for (String below : List.of("navigation", "exercise", "board", "input", "sound", "pad")) {
            forbid("..tetris.ui." + below, "..tetris.ui." + feature);
        }
    }

    @Test
    void theCoachAndTheSessionKnowNothingOfTheLook() {
        for (String name :
                List.of("wellplayed.tetris.coach", "wellplayed.tetris.session", "wellplayed.faceup.solver")) {
            forbid(name, "wellplayed.theme", "wellplayed.widget", "wellplayed.frame");
        }
    }

    /** The devices keep a thread each for as long as they are open. All other work in the background is a task. */
    @Test
    void screensStartNoThreadsOfTheirOwn() {
        noClasses()
                .that()
                .resideInAnyPackage("..ui..", "..session", "..widget")
                .and()
                .resideOutsideOfPackages("..sound", "..pad")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java.lang.Thread|.*\\.(Threads|Executors?|ExecutorService|SwingWorker)")
                .check(CLASSES);
    }

    @Test
    void onlyTheSessionAndTheViewsHoldAGame() {
        fields().that()
                .haveRawType(TetrisGame.class)
                .and()
                .areDeclaredInClassesThat()
                .resideInAPackage("..tetris.ui..")
                .should()
                .beDeclaredInClassesThat()
                .haveNameMatching(".*\\.(TetrisDisplay|BoardView|BotSeat)")
                .check(CLASSES);
    }
}
