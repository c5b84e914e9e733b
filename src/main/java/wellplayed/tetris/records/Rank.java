package wellplayed.tetris.records;

/**
 * A game's rank at the time when it was stored.
 *
 * @param id the game's id in the database
 * @param place its place on the leaderboard, from 1, or 0 if it is not ranked
 */
public record Rank(long id, long place) {
    public boolean isOnLeaderboard() {
        return place >= 1 && place <= GameArchive.LEADERBOARD_SIZE;
    }
}
