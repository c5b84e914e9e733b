package wellplayed.testing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;

/** Plays like the bot, but now and then slips as people do: one column off, a wrong rotation, or a greedy clear. */
public final class SlipPlayer implements Strategy {
    private final Strategy bot = Strategy.builtIn(600);
    private final Random random;
    private final int slipPercent;

    public SlipPlayer(long seed, int slipPercent) {
        random = new Random(new SplittableRandom(seed).nextLong());
        this.slipPercent = slipPercent;
    }

    /** Plays a game until it ends or has that many bricks. */
    public static TetrisGame play(Setup setup, int slipPercent, int bricks) {
        TetrisGame game = new TetrisGame(setup);
        SlipPlayer player = new SlipPlayer(setup.seed(), slipPercent);
        while (!game.isOver() && game.getTally().bricks() < bricks) {
            player.playBrick(game);
        }
        return game;
    }

    @Override
    public Placement choose(Situation situation) {
        Placement meant = bot.choose(situation);
        if (random.nextInt(100) >= slipPercent) {
            return meant;
        }
        Bitboard board = Bitboard.of(situation.well());
        List<Placement> drops = situation.placements().stream()
                .filter(place -> !PackedPlacement.isCovered(PackedPlacement.of(place), board))
                .toList();
        int side = random.nextBoolean() ? 1 : -1;
        Optional<Placement> slip = switch (random.nextInt(3)) {
            case 0 -> dropAt(drops, meant, side, 0);
            case 1 -> dropAt(drops, meant, 0, side);
            default ->
                drops.stream()
                        .filter(place -> PackedPlacement.fillsRow(PackedPlacement.of(place), board))
                        .min(Comparator.comparingInt(
                                place -> place.appliedTo(situation.well()).height()));
        };
        return slip.orElse(meant);
    }

    /** Returns where the brick lands if it is dropped that many columns and quarter turns away from the meant place. */
    private static Optional<Placement> dropAt(List<Placement> drops, Placement meant, int right, int quarters) {
        return drops.stream()
                .filter(place -> place.shape() == meant.shape())
                .filter(place -> IntStream.range(place.y() - 2, place.y() + 3)
                        .mapToObj(y -> new Placement(
                                meant.shape(), meant.facing().turned(quarters), meant.x() + right, y, place.spin()))
                        .anyMatch(place::covers))
                .findFirst();
    }
}
