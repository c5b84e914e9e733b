package wellplayed.tetris.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Well;

class FumenPropertiesTest {
    private static final List<String> COMMENTS = List.of(
            "",
            "plain",
            "é テ 😀 %41",
            "#Q=[](T)IOSZJLTIOSZJL",
            "#Q=[S](Z)",
            "#Q=[]()TI",
            "#Q=[](O)T;Well done",
            "#Q=x");

    /** Pages that mostly follow from each other, as in a real fumen, and sometimes do not. */
    static List<FumenPage> randomPages(Random random) {
        List<FumenPage> pages = new ArrayList<>();
        Well well = new Well(23, 10);
        String comment = "";
        int calm = 2 + random.nextInt(100);
        for (int left = 1 + random.nextInt(150); left > 0; left--) {
            for (int edits = random.nextInt(calm) == 0 ? random.nextInt(300) : 0; edits > 0; edits--) {
                well.set(random.nextInt(10), random.nextInt(23), random.nextInt(9) - 1);
            }
            comment = random.nextInt(8) == 0 ? COMMENTS.get(random.nextInt(COMMENTS.size())) : comment;
            Optional<TetrisBrick> brick = randomBrick(random);
            pages.add(new FumenPage(
                    well.toRows(), brick.map(it -> new FumenPage.Brick(it.getShape(), it.getCells())), comment));
            brick.ifPresent(well::place);
            well.removeFullRows();
            comment = random.nextInt(8) == 0 ? comment : FumenQuiz.carry(comment, brick.map(TetrisBrick::getShape));
        }
        return pages;
    }

    private static Optional<TetrisBrick> randomBrick(Random random) {
        TetrisBrick brick = Shape.ALL.get(random.nextInt(7)).newBrick(random.nextInt(10), random.nextInt(23));
        brick.rotate(random.nextInt(4));
        return Optional.of(brick).filter(it -> it.getCells().stream().allMatch(FumenField::contains));
    }

    @Property(seed = "1", tries = 100)
    void pagesComeBack(@ForAll long seed) {
        List<FumenPage> pages = randomPages(new Random(seed));
        assertThat(Fumen.decode(Fumen.encode(pages))).isEqualTo(pages);
    }

    @Property(seed = "2", tries = 200)
    void anyCommentComesBack(@ForAll @StringLength(max = 600) String comment) {
        List<FumenPage> pages = List.of(new FumenPage(List.of(), Optional.empty(), comment));
        assertThat(Fumen.decode(Fumen.encode(pages))).isEqualTo(pages);
    }

    @Property(seed = "3", tries = 200)
    void aDamagedFumenIsRefusedOrGivesPagesThatCanBeWritten(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(Fumen.encode(randomPages(random)));
        text.setCharAt(5 + random.nextInt(text.length() - 5), (char) (' ' + random.nextInt(95)));
        List<FumenPage> pages;
        try {
            pages = Fumen.decode(text.toString());
        } catch (IllegalArgumentException e) {
            assertThat(e.getMessage()).containsPattern("on page \\d+|at character \\d+");
            return;
        }
        assertThat(Fumen.decode(Fumen.encode(pages))).isEqualTo(pages);
    }
}
