package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.settings.Settings;
import wellplayed.testing.Games;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.Hardness;
import wellplayed.tetris.session.Preferences;

/** Turkish has a dotless i, and German a decimal comma. Neither may change a result or a file. */
@org.junit.jupiter.api.parallel.Isolated
class LocaleTest {
    private static final List<String> CALLS = List.of(
            "tetris run --rules MODERN --mode SPRINT --seed 1 --queue iotszjl --well iiii____xx --moves RIGHT --save %s/a.wpgame",
            "tetris run --from %s/a.wpgame --moves FLIP --json",
            "tetris bot --mode DIG --seed 1 --nodes 500 --bricks 9 --save %s/b.wpgame",
            "tetris review %s/b.wpgame",
            "tetris review %s/b.wpgame --json --html %s/b.html",
            "tetris fumen encode %s/b.wpgame",
            "tetris pc --well ######..../######.... --height 2 --pattern [iol]p2",
            "tetris pc --queue iiooo --height 2",
            "faceup solve --up 10d --unseen 2 --unseen-total 12 --flips 2",
            "scores",
            "scores --csv");

    private static List<String> resultsIn(Locale locale, Path home) throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(locale);
        try {
            new GameArchive(home, text -> {})
                    .record(new Attempt(Games.finished(1, 2), "id", true).snapshot(), "Iris", Instant.EPOCH);
            new Settings(home, text -> {}, chore -> org.junit.jupiter.api.Assertions.assertDoesNotThrow(chore::run))
                    .set(Preferences.HARDNESS, Hardness.MEDIUM);
            List<String> results = new ArrayList<>();
            for (String call : CALLS) {
                Cli run = Cli.run(
                        home,
                        Stream.of(call.split(" "))
                                .map(word -> word.replace("%s", home.toString()))
                                .toArray(String[]::new));
                assertThat(run.code()).as(run.err()).isZero();
                results.add(run.out().replace(home.toString(), ""));
            }
            for (String file : List.of("a.wpgame", "b.wpgame", "b.html", Settings.FILE_NAME)) {
                results.add(Files.readString(home.resolve(file)));
            }
            return results;
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void changesNothing(String tag, @TempDir Path home) throws IOException {
        assertThat(resultsIn(Locale.forLanguageTag(tag), home.resolve(tag)))
                .isEqualTo(resultsIn(Locale.US, home.resolve("us")));
    }
}
