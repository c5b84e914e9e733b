package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.Replays;
import wellplayed.tetris.records.GameArchive;

class ImportCommandTest {
    @TempDir
    Path home;

    @TempDir
    Path downloads;

    private String match;

    @BeforeEach
    void writeMatch() throws IOException {
        match = Files.writeString(downloads.resolve("m.ttrm"), Replays.match("left", "right"))
                .toString();
    }

    private List<String> ownNames() throws IOException {
        return new GameArchive(home, Assertions::fail).imports().ownNames();
    }

    @Test
    void countsTheGamesAndRemembersThePlayer() throws IOException {
        Cli first = Cli.run(home, "tetris", "import", match, "--player", " LEFT ", "--json");
        assertThat(first.json()).hasToString("{\"imported\":4,\"known\":0,\"refused\":0}");
        assertThat(ownNames()).containsExactly("left");
        Cli again = Cli.run(home, "tetris", "import", downloads + "/", "--json");
        assertThat(again.json()).hasToString("{\"imported\":0,\"known\":4,\"refused\":0}");
        assertThat(first.err() + again.err()).isEmpty();
        assertThat(Cli.run(home, "scores", "--json").json()).hasToString("[]");
    }

    @Test
    void saysHowToNameThePlayer() throws IOException {
        Cli unnamed = Cli.run(home, "tetris", "import", match);
        assertThat(unnamed.code()).isZero();
        assertThat(unnamed.out()).isEqualTo("Imported 1 replay with 4 games.\n");
        assertThat(unnamed.err()).contains("--player", "left, right");

        Cli wrong = Cli.run(home, "tetris", "import", match, "--player", "middle");
        assertThat(wrong.code()).isEqualTo(2);
        assertThat(wrong.err()).contains("\"middle\"", "left, right");
        assertThat(ownNames()).isEmpty();
    }

    @Test
    void confirmsANewNameAndKeepsItFromReversingTheLine() throws IOException {
        Path odd = Files.writeString(downloads.resolve("odd.ttr"), Replays.custom("a\u202Eb", 1));
        assertThat(Cli.run(home, "tetris", "import", odd.toString(), "--player", "a b")
                        .out())
                .isEqualTo("Imported 1 game.\nThe games of a b now count for your progress.\n");
    }

    @Test
    void aPictureIsCalledNoReplay() throws IOException {
        Path picture = Files.write(downloads.resolve("p.ttr"), new byte[] {(byte) 0x89, 'P', 'N', 'G'});
        assertThat(Cli.run(home, "tetris", "import", picture.toString()).err()).contains("not a TETR.IO replay");
    }

    @Test
    void aRefusalFailsTheCommandButNotTheOtherFiles() throws IOException {
        Path other = Files.writeString(downloads.resolve("other.ttr"), "{\"hello\": 1}");
        Cli result = Cli.run(home, "tetris", "import", other.toString(), match, "--player", "right", "--json");
        assertThat(result.code()).isOne();
        assertThat(result.out()).isEqualTo("{\"imported\":4,\"known\":0,\"refused\":1}\n");
        assertThat(result.err()).contains("other.ttr: it is not a TETR.IO replay");
        assertThat(ownNames()).containsExactly("right");
    }
}
