package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.faceup.solver.Review;
import wellplayed.store.Backlog;
import wellplayed.store.Database;
import wellplayed.tetris.format.SaveFile;

/** What a command has been given, or was there before it, survives it. These need real processes and streams. */
class NothingIsLostIT {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void aDealOfTheDayThatIsKilledCountsAsItStood(int flips) throws Exception {
        Process game = Child.of(home, "faceup --daily").start();
        try {
            for (int flip = 1; flip <= flips; flip++) {
                game.outputWriter().append(flip + "\n").flush();
            }
            String picks = flips == 0 ? "\"picks\": \"\"" : "\"picks\": \"0 1\"";
            while (game.isAlive() && !waitingText().contains(picks)) {
                Thread.sleep(20);
            }
        } finally {
            game.toHandle().destroyForcibly();
        }
        game.waitFor();

        assertThat(Cli.withInput(home, "3\n-1\n", "faceup", "--daily").err()).contains("Not ranked");
        FaceUpRound first = Deal.daily(Deal.today()).round();
        IntStream.range(0, flips).forEach(first::flip);
        List<FaceUpRecord> latestFirst = new FaceUpArchive(home, notice -> {}).history();
        assertThat(latestFirst).extracting(FaceUpRecord::ranked).containsExactly(false, true);
        assertThat(latestFirst.get(1).score()).isEqualTo(first.score());
        first.stop();
        assertThat(latestFirst.get(1).lost())
                .hasValue(Review.of(first).orElseThrow().lost().doubleValue());
    }

    private String waitingText() throws IOException {
        List<Path> files = Backlog.files(home, ".json");
        return files.isEmpty() ? "" : Files.readString(files.get(0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSaveToStandardOutputGoesBetweenWhatWasThereAndTheReport(boolean appending) throws Exception {
        assumeTrue(Files.exists(Path.of("/dev/stdout")), "This system has no /dev/stdout");
        Path log = Files.writeString(home.resolve("log"), "earlier\n");
        ProcessBuilder.Redirect output =
                appending ? ProcessBuilder.Redirect.appendTo(log.toFile()) : ProcessBuilder.Redirect.to(log.toFile());
        Process run = Child.of(home, "tetris run --json --moves drop --save /dev/stdout")
                .redirectOutput(output)
                .start();
        assertThat(Child.finish(run).code()).isZero();
        String text = Files.readString(log);
        assertThat(text).startsWith(appending ? "earlier\n{" : "{").containsPattern("\n}\n\\{\".*}\n$");
        assertThat(SaveFile.parse(text.substring(text.indexOf('{'), text.indexOf("\n}\n") + 2))
                        .result()
                        .bricks())
                .isOne();
    }

    @Test
    void aSaveNeitherReplacesTheDatabaseNorTakesAFolderForAFile() throws IOException {
        Path database = Files.writeString(home.resolve(Database.FILE_NAME), "games");
        Cli.run(home, "tetris", "run", "--moves", "drop", "--save", database.toString())
                .assertRefused(1, "database");
        assertThat(database).hasContent("games");
        for (String name : List.of(home + "/new/", "")) {
            Cli.run(home, "tetris", "run", "--moves", "drop", "--save", name)
                    .assertRefused(2, "not the name of a file");
        }
    }
}
