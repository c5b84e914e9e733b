package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.Games;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;

class ReviewCommandTest {
    @TempDir
    Path home;

    private String game;

    @BeforeEach
    void play() throws IOException {
        game = home.resolve("a.wpgame").toString();
        SaveFile.write(
                Path.of(game),
                SavedGame.of(Games.classic("#########./#########./#########./#########.", "OIO", "right*4 drop")));
    }

    @Test
    void jsonHasTheFieldsOfTheContract() {
        JsonObject review = Cli.run(home, "tetris", "review", game, "--json").object();
        JsonObject brick = review.getAsJsonArray("bricks").get(0).getAsJsonObject();
        assertThat(review.get("accuracy").getAsDouble()).isBetween(0.0, 37.0);
        assertThat(brick.toString())
                .startsWith("{\"number\":1,\"grade\":\"blunder\",\"loss\":")
                .contains("\"extraKeys\":3", "\"unit\":\"points\"");
        assertThat(review.keySet()).contains("keyMoments", "ruleDifferences", "advice", "moments", "opener");
        assertThat(review.get("keyMoments")).hasToString("[1]");
        assertThat(brick.keySet()).contains("reason", "type", "cells", "betterType", "worth");
        assertThat(brick.get("cost").getAsDouble())
                .isGreaterThan(brick.get("error").getAsDouble());
        assertThat(brick.getAsJsonArray("better")).hasSize(4);
    }

    @Test
    void textShowsBothWellsAndTheKeys() {
        assertThat(Cli.run(home, "tetris", "review", game).out())
                .containsSubsequence(
                        "For the next game", "Piece 1, Square (O): Blunder", "Cost: ", "Played", "|........OO|")
                .containsSubsequence("|=========x|", "Coach", "Hard drop", "How to read this");
    }

    @Test
    void thePageNeedsNoOtherFile() throws IOException {
        Path page = home.resolve("a.html");
        assertThat(Cli.run(home, "tetris", "review", game, "--html", page.toString())
                        .code())
                .isZero();
        assertThat(Files.readString(page))
                .contains("<svg", "Piece 1, Square (O): Blunder", "type='radio'")
                .doesNotContain("http", "src=", "<script");
    }

    @Test
    void onePieceCanBeAskedFor() {
        assertThat(Cli.run(home, "tetris", "review", game, "--piece", "1").out())
                .contains("Piece 1, Square (O): Blunder")
                .doesNotContain("For the next game");
        Cli.run(home, "tetris", "review", game, "--piece", "2").assertRefused(2, "no piece 2");
        Cli.run(home, "tetris", "review", game, "--piece", "1", "--json").assertRefused(2, "cannot go with");
        Cli.run(home, "tetris", "review", game, "--best", game).assertRefused(2, "--best takes a finished sprint");
    }

    @Test
    void aGameWithoutPiecesHasNothingToTeach() throws IOException {
        SaveFile.write(Path.of(game), SavedGame.of(new TetrisGame()));
        assertThat(Cli.run(home, "tetris", "review", game, "--json").object().get("moments"))
                .hasToString("[]");
    }

    @Test
    void whatCannotBeReviewedIsNamed() throws IOException {
        Cli.run(home, "tetris", "review", game, "--html", game).assertRefused(2, "overwrite the game");
        SaveFile.write(Path.of(game), SavedGame.of(new TetrisGame(12, 6)));
        Cli.run(home, "tetris", "review", game).assertRefused(1, "a board 10 wide");
    }
}
