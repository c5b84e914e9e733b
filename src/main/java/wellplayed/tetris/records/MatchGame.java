package wellplayed.tetris.records;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.text.Text;

/**
 * One player's game of one round of a match.
 *
 * @param lead 1 if this player won a round that was played here, -1 if they lost it, and otherwise 0
 */
public record MatchGame(int round, String player, Attempt attempt, int lead) {
    /** Reads all the games of an imported match, in the order of their rounds. */
    public static List<MatchGame> of(StoredReplay match, GameArchive archive) throws IOException {
        List<String> players = match.players();
        Comparator<StoredReplay.Side> order = Comparator.comparingInt(StoredReplay.Side::round)
                .thenComparingInt(side -> players.indexOf(side.player()));
        List<MatchGame> games = new ArrayList<>();
        for (StoredReplay.Side side : match.sides().stream().sorted(order).toList()) {
            games.add(new MatchGame(
                    side.round(),
                    side.player(),
                    Attempt.unranked(archive.saved(side.game()).play()),
                    0));
        }
        return games;
    }

    /**
     * Reads both sides of a match that was played here, up to the given round. Its earlier rounds are the games
     * that were stored before it, for as long as their scores lead up to this one's.
     */
    public static List<MatchGame> upTo(Attempt last, GameArchive archive) throws IOException {
        String player = last.friends().map(Friends::player).orElse(Text.get("matchReview.you"));
        String rival = last.friends().map(Friends::friend).orElse(Text.get("matchReview.rival"));
        List<Attempt> rounds = new ArrayList<>(List.of(last));
        for (long id : archive.gamesBefore(
                last.snapshot().saved(), 2 * last.match().orElseThrow().toWin())) {
            Match later = rounds.get(0).match().orElseThrow();
            Attempt earlier = Attempt.of(archive.saved(id));
            Optional<Match> led = earlier.match().map(match -> match.afterRound(earlier.game()));
            if (led.isPresent()
                    && earlier.friends().isPresent()
                    && earlier.friends().equals(later.friends().map(Friends::swapped))) {
                continue; // The friend's window has stored its side of a round in the same data folder.
            } else if (later.won() + later.lost() == 0
                    || led.filter(match -> hasSameScore(match, later)).isEmpty()) {
                break;
            }
            rounds.add(0, earlier);
        }
        Match first = rounds.get(0).match().orElseThrow();
        List<MatchGame> games = new ArrayList<>();
        for (Attempt round : rounds) {
            int number = first.won() + first.lost() + 1 + games.size() / 2;
            Match match = round.match().orElseThrow();
            int lead = match.lead(round.game());
            games.add(new MatchGame(number, player, round, lead));
            games.add(new MatchGame(number, rival, Attempt.unranked(match.rivalGame()), -lead));
        }
        return games;
    }

    public TetrisGame game() {
        return attempt.game();
    }

    private static boolean hasSameScore(Match one, Match other) {
        return one.rival().equals(other.rival())
                && one.friends().equals(other.friends())
                && one.won() == other.won()
                && one.lost() == other.lost();
    }
}
