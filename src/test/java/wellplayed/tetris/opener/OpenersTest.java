package wellplayed.tetris.opener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.opener.Piece.Role;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.tetris.search.Placement;

/** Checks the drawings of the book against the engine. */
class OpenersTest {
    private static final Setup SETUP = Setup.of(RuleSet.MODERN, Mode.VERSUS, 1);

    private final MoveGenerator generator = new MoveGenerator(RuleSet.MODERN, Setup.ROWS, true);
    private final List<Clear> clears = new ArrayList<>();

    @Test
    void everyOpenerIsBuiltByBookMovesAndPaysOff() {
        for (Opener opener : OpenerBook.all()) {
            clears.clear();
            Well well = build(opener);
            for (Payoff payoff : opener.payoffs()) {
                String what = payoff + " of " + opener + " from " + well;
                if (payoff == Payoff.PC) {
                    clearAll(opener, well);
                    assertThat(clears).as(what).anyMatch(Clear::perfect);
                } else {
                    well = clears.isEmpty() ? spin(well, payoff) : well;
                    assertThat(clears).as(what).hasSize(1);
                    assertThat(clears.remove(0))
                            .as(what)
                            .returns(payoff.lines(), Clear::lines)
                            .returns(Spin.FULL, Clear::spin);
                }
            }
        }
    }

    @Test
    void eachDrawingIsFollowedByItsMirrorImage() {
        List<Opener> openers = OpenerFile.parse("# A remark.\n\nHook: PC\nL.........\nL.........\nLL........\n");
        assertThat(openers)
                .map(opener -> opener.pieces().get(0).above(0).appliedTo(new Well(20, 10)))
                .map(Well::toString)
                .containsExactly("L........./L........./LL........", ".........J/.........J/........JJ");
    }

    @Test
    void aFaultyDrawingIsRefused() {
        for (String text :
                List.of("IIII......", "A: TSQ\nIIII......", "A: PC\nIIII", "A: PC\nLLLL......", "A: PC\nXXXX......")) {
            assertThatIllegalArgumentException().as(text).isThrownBy(() -> OpenerFile.parse(text));
        }
    }

    /** Plays an opener from two real bags, up to its first spin, and returns the well. */
    private Well build(Opener opener) {
        List<Piece> byRole = opener.pieces().stream()
                .sorted(Comparator.comparing(Piece::role))
                .toList();
        List<Piece> order = orderOf(byRole, new Well(Setup.ROWS, Setup.COLS))
                .orElseThrow(() -> new AssertionError(opener + " cannot be built: " + drawingOf(opener)));
        TetrisGame game = start(SETUP.withQueue(bagsFor(order)));
        List<Piece> firstBag = new ArrayList<>(opener.pieces(Role.FIRST_BAG));
        for (Piece piece : order) {
            assertThat(OpenerBook.continuedBy(Situation.of(game), piece.above(0)))
                    .as("%s of %s on %s", piece.shape(), opener, game.getWell())
                    .isPresent();
            BotController.place(game, piece.above(0));
            if (firstBag.remove(piece) && firstBag.isEmpty()) {
                assertThat(OpenerBook.completedIn(game.getWell()).map(Opener::name))
                        .contains(opener.name());
            }
        }
        return game.getWell();
    }

    private static Well drawingOf(Opener opener) {
        Well well = new Well(Setup.ROWS, Setup.COLS);
        opener.pieces().forEach(piece -> well.place(piece.above(0).brick()));
        return well;
    }

    /** Finds an order in which each piece can be reached, with the spin last. */
    private Optional<List<Piece>> orderOf(List<Piece> pieces, Well well) {
        for (Piece piece : pieces) {
            Placement placement = piece.above(0);
            boolean early = piece.role() == Role.SPIN && pieces.size() > 1;
            if (!early && generator.list(well, piece.shape()).stream().anyMatch(placement::covers)) {
                List<Piece> rest =
                        pieces.stream().filter(other -> other != piece).toList();
                Optional<List<Piece>> order = orderOf(rest, placement.appliedTo(well.copy()));
                if (order.isPresent()) {
                    return Optional.of(Stream.concat(Stream.of(piece), order.get().stream())
                            .toList());
                }
            }
        }
        return pieces.isEmpty() ? Optional.of(List.of()) : Optional.empty();
    }

    private static List<Shape> bagsFor(List<Piece> order) {
        List<Shape> shapes = new ArrayList<>(order.stream().map(Piece::shape).toList());
        List<Shape> bags = new ArrayList<>(bagStartingWith(shapes));
        bags.forEach(shapes::remove);
        bags.addAll(bagStartingWith(shapes));
        return bags;
    }

    private static List<Shape> bagStartingWith(List<Shape> shapes) {
        return Stream.concat(shapes.stream(), Shape.ALL.stream()).distinct().toList();
    }

    private Well spin(Well well, Payoff payoff) {
        TetrisGame game = start(SETUP.withWell(well.toRows()).withQueue(List.of(Shape.T)));
        generator.list(well, Shape.T).stream()
                .filter(placement -> placement.spin() == Spin.FULL)
                .filter(placement -> placement.appliedTo(well.copy()).height() <= well.height() - payoff.lines())
                .findFirst()
                .ifPresent(placement -> BotController.place(game, placement));
        return game.getWell();
    }

    /** Deals second bags until one has a perfect clear, and plays it. */
    private void clearAll(Opener opener, Well well) {
        PerfectClear solver = new PerfectClear(well, Payoff.PC.lines(), true, Movement.SRS);
        Random random = new Random(1);
        List<Shape> bag = new ArrayList<>(Shape.ALL);
        for (int tries = 0; tries < 50 && clears.isEmpty(); tries++) {
            List<Shape> queue = new ArrayList<>(Shape.ALL);
            opener.pieces().forEach(piece -> queue.remove(piece.shape()));
            Collections.shuffle(bag, random);
            queue.addAll(bag);
            solver.find(queue).ifPresent(solution -> {
                TetrisGame game = start(SETUP.withWell(well.toRows()).withQueue(queue));
                solution.forEach(placement -> BotController.place(game, placement));
            });
        }
    }

    private TetrisGame start(Setup setup) {
        TetrisGame game = new TetrisGame(setup);
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked locked && locked.clear().lines() > 0) {
                clears.add(locked.clear());
            }
        });
        return game;
    }
}
