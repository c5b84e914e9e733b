package wellplayed.tetris.records;

/**
 * Where a game landed when it was recorded.
 *
 * @param id its row in the database
 * @param place its place on the leaderboard, from 1; 0 if it is not ranked
 */
public record Rank(long id, long place) {
    public boolean isOnLeaderboard() {
        return place >= 1 && place <= GameArchive.LEADERBOARD_SIZE;
    }
}
