package wellplayed.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.brick.Shape;

class SetupTest {
    @Test
    void onlyAnEmptyStandardWellWithTheSeedsBricksIsStandard() {
        Setup setup = Setup.classic(1);
        assertThat(Stream.of(
                                setup,
                                setup.withSize(19, 10),
                                setup.withSize(20, 9),
                                setup.withWell(List.of("G.........")),
                                setup.withQueue(List.of(Shape.I)))
                        .map(Setup::isStandard))
                .containsExactly(true, false, false, false, false);
    }

    @Test
    void theRankedModesAreThoseWithAScoreOrATime() {
        assertThat(Mode.rankedFamilies())
                .containsExactly(Mode.CLASSIC, Mode.MARATHON, Mode.ENDLESS, Mode.SPRINT, Mode.ULTRA, Mode.DIG);
        assertThat(Mode.ranked())
                .filteredOn(Mode::isRace)
                .extracting(Mode::id)
                .containsExactlyInAnyOrder("sprint20", "sprint", "sprint100", "dig10", "dig18", "dig", "dig100");
    }

    @Test
    void aWellIsEmptyAtAnyHeight() {
        Well well = new Well(20, 10);
        for (int y = 40; y < 60; y++) {
            well.set(0, y, Well.EMPTY);
            assertThat(List.of(well.colorAt(0, y), well.isFree(0, y))).containsExactly(Well.EMPTY, true);
        }
    }

    @Test
    void randomSeedsDiffer() {
        assertThat(Setup.randomSeed()).isNotEqualTo(Setup.randomSeed());
    }
}
