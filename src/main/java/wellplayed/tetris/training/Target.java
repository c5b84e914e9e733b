package wellplayed.tetris.training;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.opener.Opener;
import wellplayed.tetris.opener.OpenerBook;
import wellplayed.tetris.opener.Piece.Role;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.search.Arrangement;
import wellplayed.tetris.search.Arrangement.Part;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Movement;
import wellplayed.text.Text;

/**
 * A shape to build. Any one of its variants will do, and all of them start from the same stack.
 *
 * @param id the name under which the player's tries are stored
 */
public record Target(String id, String name, List<Arrangement> variants) {
    /** How many deals estimate the build rate of a shape of several bags, which have too many orders to try them all. */
    private static final int SAMPLED_DEALS = 2000;

    public Target {
        variants = variants.stream().distinct().toList();
    }

    /** Returns the names of the book's openers. */
    public static List<String> openerNames() {
        return OpenerBook.all().stream().map(Opener::name).distinct().toList();
    }

    /** Returns an opener's variants in the book, without their mirror images. */
    public static List<Opener> drawingsOf(String name) {
        List<Opener> all = OpenerBook.all();
        return IntStream.range(0, all.size() / 2)
                .mapToObj(index -> all.get(2 * index))
                .filter(opener -> opener.name().equals(name))
                .toList();
    }

    public static boolean hasSecondBag(String name) {
        return drawingsOf(name).stream().anyMatch(Target::hasSecondBag);
    }

    private static boolean hasSecondBag(Opener opener) {
        return !opener.pieces(Role.SECOND_BAG).isEmpty();
    }

    /** Returns an opener of the book: its first bag, or with {@code bothBags} all of it, if it has a second. */
    public static Target ofOpener(String name, boolean bothBags) {
        boolean isWhole = bothBags && hasSecondBag(name);
        List<Arrangement> variants = drawingsOf(name).stream()
                .filter(opener -> !isWhole || hasSecondBag(opener))
                .map(opener -> arrange(opener, isWhole))
                .toList();
        return new Target("opener:" + name + (isWhole ? ":2" : ":1"), name, variants);
    }

    private static Arrangement arrange(Opener opener, boolean bothBags) {
        boolean hasSpin = bothBags || !hasSecondBag(opener);
        List<Part> parts = opener.pieces().stream()
                .filter(piece -> switch (piece.role()) {
                    case FIRST_BAG, KEPT -> true;
                    case SECOND_BAG -> bothBags;
                    case SPIN -> hasSpin;
                })
                .map(piece -> new Part(
                        piece.shape(),
                        piece.cells(),
                        piece.role() == Role.KEPT && !bothBags,
                        piece.role() == Role.SPIN ? opener.payoffs().get(0).lines() : 0))
                .toList();
        return new Arrangement(List.of(), parts);
    }

    /** Reads a shape from a fumen, as {@link TargetReader} describes. */
    public static Target ofFumen(List<FumenPage> pages) {
        List<Arrangement> variants = TargetReader.read(pages);
        UUID id = UUID.nameUUIDFromBytes(variants.stream()
                .map(variant -> variant.picture().toString())
                .collect(Collectors.joining(" "))
                .getBytes(UTF_8));
        return new Target("fumen:" + id, Text.get("target.pasted"), variants);
    }

    /** Returns the target on one side of the board, or on either. Only a symmetric stack can be built on either. */
    public Target on(Side side) {
        List<Arrangement> mirrors = variants.stream().map(Arrangement::mirrored).toList();
        return new Target(
                id,
                name,
                switch (side) {
                    case AS_DRAWN -> variants;
                    case MIRRORED -> mirrors;
                    case EITHER ->
                        allowsEitherSide()
                                ? Stream.concat(variants.stream(), mirrors.stream())
                                        .toList()
                                : variants;
                });
    }

    public boolean allowsEitherSide() {
        return variants.get(0).mirrored().stack().equals(stack());
    }

    public List<String> stack() {
        return variants.get(0).stack();
    }

    /** Returns the most bricks that a variant has. */
    public int bricks() {
        return variants.stream()
                .mapToInt(variant -> variant.parts().size())
                .max()
                .orElseThrow();
    }

    public boolean fitsInABag() {
        return bricks() <= Shape.ALL.size();
    }

    /** Returns the start of each variant that can be built at all. */
    public List<Assembly> assemblies(Movement movement) {
        MoveGenerator generator = movement.newGenerator();
        return variants.stream()
                .map(variant -> Assembly.of(variant, generator))
                .filter(Assembly::canBeFinished)
                .toList();
    }

    /** Returns a test of whether a queue builds any variant. It is not thread-safe. */
    public Predicate<List<Shape>> isBuiltBy(Movement movement, boolean hold) {
        List<Assembly> starts = assemblies(movement);
        return queue -> starts.stream()
                .anyMatch(start -> start.order(Optional.empty(), queue, hold).isPresent());
    }

    /** Returns the share of deals that build it. That is exact if it {@link #fitsInABag}, and otherwise an estimate. */
    public double buildRate(RuleSet rules) {
        Random random = new Random(0);
        List<List<Shape>> deals = fitsInABag()
                ? QueuePattern.parse("*!").queues(bricks())
                : Stream.generate(() -> Deal.ofBags(bricks(), random).queue())
                        .limit(SAMPLED_DEALS)
                        .toList();
        return (double) deals.stream()
                        .filter(isBuiltBy(Movement.of(rules), true))
                        .count()
                / deals.size();
    }

    /** The sides of the board on which a target may be built. */
    public enum Side {
        EITHER,
        AS_DRAWN,
        MIRRORED
    }
}
