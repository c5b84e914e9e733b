package wellplayed.tetris.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Arrangement;
import wellplayed.tetris.search.Arrangement.Part;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Movement;
import wellplayed.text.Errors;

/**
 * Reads the shape to build from a fumen. Grey cells are the stack to start from. Coloured cells, and the brick that a page
 * places, are the bricks to play.
 *
 * <p>A page that shows an earlier page's result and adds to it is the next stage of that page, as a second bag is. Any
 * other page is a variant of its own. A variant is complete at its last stage.
 */
final class TargetReader {
    private static final int MAX_PAGES = 500;
    private static final int MAX_VARIANTS = 500;

    private final List<Stage> stages = new ArrayList<>();
    private final Set<Stage> continued = new HashSet<>();

    private TargetReader() {}

    /** Returns the variants, or throws an {@link IllegalArgumentException} that tells the player what is wrong. */
    static List<Arrangement> read(List<FumenPage> pages) {
        if (pages.size() > MAX_PAGES) {
            throw Errors.invalid("error.target.pages", MAX_PAGES, pages.size());
        }
        TargetReader reader = new TargetReader();
        for (int i = 0; i < pages.size(); i++) {
            try {
                reader.add(pages.get(i));
            } catch (IllegalArgumentException e) {
                throw pages.size() == 1 ? e : Errors.invalid("error.target.onPage", i + 1, e.getMessage());
            }
        }
        return reader.variants();
    }

    private List<Arrangement> variants() {
        List<Arrangement> variants = stages.stream()
                .filter(stage -> !continued.contains(stage))
                .flatMap(stage -> stage.cuts.stream())
                .distinct()
                .toList();
        if (variants.isEmpty()) {
            throw Errors.invalid("error.target.noColours");
        } else if (variants.size() > MAX_VARIANTS) {
            throw Errors.invalid("error.target.variants", MAX_VARIANTS);
        }
        MoveGenerator generator = Movement.of(RuleSet.LEAGUE).newGenerator();
        if (variants.stream()
                .noneMatch(variant -> Assembly.of(variant, generator).canBeFinished())) {
            throw Errors.invalid("error.target.unreachable", stuckPart(Assembly.of(variants.get(0), generator)));
        }
        return variants;
    }

    /** Places parts for as long as any can be placed, and returns the shape of one that is then left. */
    private static Shape stuckPart(Assembly start) {
        Assembly assembly = start;
        while (!assembly.steps().isEmpty()) {
            assembly = Collections.min(
                            assembly.steps(),
                            Comparator.comparing(
                                    step -> step.placement().cells().get(0)))
                    .after();
        }
        return assembly.missing().get(0).shape();
    }

    private void add(FumenPage page) {
        Well picture = page.toWell();
        for (int i = stages.size() - 1; i >= 0; i--) {
            Stage earlier = stages.get(i);
            for (List<Integer> rows : List.of(earlier.openRows, earlier.rows)) {
                if (earlier.isShownIn(picture, rows, page.brick().isPresent() && earlier.hasBrick)) {
                    List<Cell> added = colouredCells(picture).stream()
                            .filter(cell -> earlier.picture.isFree(cell.x(), rows.get(cell.y())))
                            .toList();
                    if (extend(earlier.cuts, rows, PartFinder.cut(picture, added), page)) {
                        continued.add(earlier);
                    }
                    return;
                }
            }
        }
        begin(page, picture);
    }

    /** On a page that places a brick, colours that are no whole bricks are just a stack from the middle of a game. */
    private void begin(FumenPage page, Well picture) {
        List<Cell> coloured = colouredCells(picture);
        List<List<Part>> cuts = List.of(List.of());
        Well stack = picture.copy();
        try {
            cuts = PartFinder.cut(picture, coloured);
            coloured.forEach(cell -> stack.set(cell.x(), cell.y(), Well.EMPTY));
        } catch (IllegalArgumentException e) {
            if (page.brick().isEmpty()) {
                throw e;
            }
        }
        // A row that is full from the start has cleared already, so no part lies in it.
        List<Integer> rows = IntStream.range(0, Setup.ROWS + Well.HIDDEN_ROWS)
                .map(y -> y
                        - (int) IntStream.range(0, y)
                                .filter(below -> stack.mask(below) == Arrangement.FULL_ROW)
                                .count())
                .boxed()
                .toList();
        stack.removeFullRows();
        Arrangement start = new Arrangement(
                new Arrangement(stack.toRows(), List.of()).picture().toRows(), List.of());
        if (extend(List.of(start), rows, cuts, page)
                && !stages.get(0).cuts.get(0).stack().equals(start.stack())) {
            throw Errors.invalid("error.target.stack");
        }
    }

    /** Adds a stage, unless the page has nothing new. Row y of the page is row {@code rows.get(y)} of the picture. */
    private boolean extend(List<Arrangement> before, List<Integer> rows, List<List<Part>> cuts, FumenPage page) {
        List<Part> brick = page.brick().stream()
                .map(placed -> new Part(placed.shape(), placed.cells()))
                .toList();
        if (cuts.get(0).isEmpty() && brick.isEmpty()) {
            return false;
        }
        Well shown = page.toWell();
        if (brick.stream().flatMap(part -> part.cells().stream()).anyMatch(cell -> !shown.isFree(cell.x(), cell.y()))) {
            throw Errors.invalid("error.target.overlap", brick.get(0).shape());
        }
        List<Arrangement> after = before.stream()
                .flatMap(earlier ->
                        cuts.stream().map(cut -> earlier.with(cut, rows).with(brick, rows)))
                .limit(PartFinder.MAX_CUTS)
                .toList();
        Arrangement first = after.get(0);
        if (first.parts().size() > Assembly.MAX_PARTS) {
            throw Errors.invalid("error.target.bricks", Assembly.MAX_PARTS);
        } else if (first.picture().height() > Setup.ROWS) {
            throw Errors.invalid("error.target.height", Setup.ROWS);
        }
        return stages.add(new Stage(after, first.picture(), rows, first.openRows(), !brick.isEmpty()));
    }

    private static List<Cell> colouredCells(Well well) {
        return IntStream.range(0, well.height() * well.cols())
                .mapToObj(index -> new Cell(index % well.cols(), index / well.cols()))
                .filter(cell -> !well.isFree(cell.x(), cell.y()) && well.colorAt(cell.x(), cell.y()) != Well.GARBAGE)
                .toList();
    }

    /**
     * What has been built up to a page.
     *
     * @param cuts the ways to read its picture as bricks
     * @param rows the picture's row for each row of the page
     * @param openRows the picture's rows that are left once the full ones have cleared
     */
    private record Stage(
            List<Arrangement> cuts, Well picture, List<Integer> rows, List<Integer> openRows, boolean hasBrick) {
        /**
         * Tells whether a page shows these rows of the picture, in their colours or in grey, and no other grey cell. An
         * empty board is in every page, so it counts only in the middle of a played sequence.
         */
        boolean isShownIn(Well page, List<Integer> shownRows, boolean isPlayedOn) {
            boolean hasCells = false;
            for (int y = 0; y < Math.max(page.height(), picture.height()); y++) {
                for (int x = 0; x < Setup.COLS; x++) {
                    int own = picture.colorAt(x, shownRows.get(y));
                    int shown = page.colorAt(x, y);
                    boolean agrees = own == Well.EMPTY
                            ? shown != Well.GARBAGE
                            : shown == own || shown == Well.GARBAGE || (own == Well.GARBAGE && shown != Well.EMPTY);
                    if (!agrees) {
                        return false;
                    }
                    hasCells |= own != Well.EMPTY;
                }
            }
            return hasCells || isPlayedOn;
        }
    }
}
