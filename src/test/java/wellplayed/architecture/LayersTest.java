package wellplayed.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayersTest {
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
                "tetris.brick tetris.rules tetris.game tetris.play tetris.format tetris.search tetris.bot tetris.tbp tetris.coach tetris.records tetris.ui",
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
        forbid(
                "wellplayed.store..",
                "wellplayed.tetris..",
                "wellplayed.faceup..",
                "wellplayed.theme..",
                "wellplayed.cli..");
        forbid("wellplayed.theme..", "wellplayed.tetris..", "wellplayed.faceup..", "wellplayed.cli..");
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
    void nothingKnowsTheNetwork() {
        noClasses()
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
                .resideOutsideOfPackages("..ui..", "wellplayed.theme")
                .and()
                .haveNameNotMatching("wellplayed.cli.Windows.*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..")
                .check(CLASSES);
    }
}
