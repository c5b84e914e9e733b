package wellplayed.cli;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.tetrio.RefusedGame;

/** The options that choose some of the games of a TETR.IO replay. */
final class GameChoice {
    @Option(names = "--round", paramLabel = "N", description = "Only this round of a replay, counted from 1.")
    private @Nullable Integer round;

    @Option(names = "--player", paramLabel = "NAME", description = "Only this player's games of a replay.")
    private @Nullable String player;

    boolean isAnyGiven() {
        return round != null || player != null;
    }

    /** Returns the replay with only the chosen games. Throws a usage error if there is no such game. */
    ImportedReplay narrow(ImportedReplay replay, BaseCommand command) {
        if (round != null) {
            IntStream rounds = IntStream.concat(
                    replay.games().stream().mapToInt(ImportedGame::round),
                    replay.refused().stream().mapToInt(RefusedGame::round));
            int last = rounds.max().orElse(1);
            if (round < 1 || round > last) {
                throw command.usageError("tetrio.review.noSuchRound", round, last);
            }
        }
        List<String> players = player == null ? replay.players() : List.of(find(player.strip(), replay, command));
        List<ImportedGame> games = replay.games().stream()
                .filter(game -> isChosen(game.round()) && players.contains(game.player()))
                .toList();
        List<RefusedGame> refused = replay.refused().stream()
                .filter(game -> isChosen(game.round()) && players.contains(game.player()))
                .toList();
        if (games.isEmpty() && refused.isEmpty()) {
            throw command.usageError("tetrio.review.noSuchGame", round);
        }
        return new ImportedReplay(replay.kind(), replay.playedAt(), players, games, refused);
    }

    private boolean isChosen(int gameRound) {
        return round == null || round == gameRound;
    }

    /** Finds a player by name. Letter case matters only between two names that differ in nothing else. */
    private static String find(String typed, ImportedReplay replay, BaseCommand command) {
        List<String> players = replay.players();
        return players.stream()
                .filter(players.contains(typed) ? typed::equals : typed::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> command.usageError("tetrio.review.noSuchPlayer", typed, String.join(", ", players)));
    }
}
