package wellplayed.tetris.records;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.play.Performance;
import wellplayed.tetris.tetrio.ImportedReplay.Kind;
import wellplayed.tetris.tetrio.RefusedGame;

/**
 * An imported replay, which is one entry of the history: a solo game, or a match with both sides of all its rounds.
 *
 * @param sides the games that were taken, of which there is at least one
 */
public record StoredReplay(long id, Kind kind, Instant played, List<Side> sides, List<RefusedGame> refused) {
    /** Returns the players' names, with the user's own first. */
    public List<String> players() {
        Stream<String> taken =
                sides.stream().sorted(Comparator.comparing(side -> !side.own())).map(Side::player);
        return Stream.concat(taken, refused.stream().map(RefusedGame::player))
                .distinct()
                .toList();
    }

    /** Tells whether the user has said that this player is them. */
    public boolean isOwn(String player) {
        return sidesOf(player).anyMatch(Side::own);
    }

    /** Tells whether the user is one of the players. */
    public boolean hasOwnSide() {
        return sides.stream().anyMatch(Side::own);
    }

    /** Returns the numbers of the rounds, in order. */
    public List<Integer> rounds() {
        return Stream.concat(sides.stream().map(Side::round), refused.stream().map(RefusedGame::round))
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns a player's game of a round. It is empty if that game was refused. */
    public Optional<Side> side(int round, String player) {
        return sidesOf(player).filter(side -> side.round() == round).findFirst();
    }

    /** Returns who won a round of a match. One side is enough to tell, so only a draw or two refusals leave it open. */
    public Optional<String> winnerOf(int round) {
        List<Side> played = sides.stream().filter(side -> side.round() == round).toList();
        if (played.size() == 1 && !played.get(0).won()) {
            return players().stream()
                    .filter(player -> !player.equals(played.get(0).player()))
                    .findFirst();
        }
        return played.stream().filter(Side::won).map(Side::player).findFirst();
    }

    public long winsOf(String player) {
        return rounds().stream()
                .filter(round -> winnerOf(round).filter(player::equals).isPresent())
                .count();
    }

    /** Returns a player's figures over all the games that were taken. */
    public Performance performanceOf(String player) {
        return sidesOf(player).map(Side::performance).reduce(Performance.NONE, Performance::plus);
    }

    public long linesOf(String player) {
        return sidesOf(player).mapToLong(Side::lines).sum();
    }

    private Stream<Side> sidesOf(String player) {
        return sides.stream().filter(side -> side.player().equals(player));
    }

    /**
     * One player's game of one round.
     *
     * @param game its id among the stored games
     * @param own whether the user has said that this player is them
     */
    public record Side(
            long game, int round, String player, boolean own, boolean won, long lines, Performance performance) {}
}
