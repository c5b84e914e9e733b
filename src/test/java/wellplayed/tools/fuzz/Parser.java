package wellplayed.tools.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wellplayed.faceup.CardNotation;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.tetris.format.FieldFile;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.friend.Challenge;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.net.ScriptedLink;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.tbp.TbpFuzzing;
import wellplayed.tetris.training.ClearSetup;
import wellplayed.tetris.training.Target;
import wellplayed.tetris.ui.board.BoardStyle;
import wellplayed.tetris.ui.input.KeyMap;

/** Each of our parsers, with samples of what it reads. It may refuse a text by the exceptions that carry a message. */
public enum Parser {
    WPGAME("t*3 L R*2 C A F H S s*4 D g U E N M P:4100 K:3 Q:2 X:7 W:0 +") {
        @Override
        void read(String text) throws IOException {
            if (text.startsWith("{")) {
                SaveFile.parse(text).play();
            } else {
                // A checksum would turn away almost every mutant, so the moves are also fed in behind it.
                Setup setup = Setup.of(Mode.values()[text.length() % Mode.values().length], 1);
                SavedGame game = new SavedGame(setup, text, new Result(0, 0, 1, 1000, 0, false), Optional.empty());
                SavedGame read = SaveFile.parse(SaveFile.format(game));
                if (isShort(text)) {
                    read.play();
                }
            }
        }

        @Override
        Stream<String> samples() {
            return Stream.concat(super.samples(), Stream.of(Mode.values()).map(mode -> {
                TetrisGame game = new TetrisGame(Setup.of(mode, 1));
                MoveScript.parse("left cw wait*40 drop hold soft drop").playOn(game);
                return SaveFile.format(SavedGame.of(game));
            }));
        }
    },
    FUMEN("v115@vhAAgH", "v115@9gF8DeF8DeF8DeF8NeAgH", "https://example.org/?v115@vhCRQJUmBKpB") {
        @Override
        void read(String text) {
            Fumen.encode(Fumen.decode(text));
        }

        @Override
        Stream<String> samples() {
            return Stream.concat(super.samples(), Stream.of(Fumen.ofPosition(new TetrisGame(Setup.of(Mode.DIG, 1)))));
        }
    },
    WELL("###.....##/####...###", "-", "xg_.IOTLJS\r\nZZ........", "v115@9gF8DeF8DeF8DeF8NeAgH") {
        @Override
        void read(String text) {
            new TetrisGame(Setup.of(Mode.ENDLESS, 1).withWell(Notation.parseWell(text))).makeMove(TetrisGame.HARD_DROP);
        }
    },
    MOVES("left*3 right cw ccw flip soft * 2 drop hold faster wait*30") {
        @Override
        void read(String text) {
            MoveScript script = MoveScript.parse(text);
            if (isShort(text)) {
                script.playOn(new TetrisGame(Setup.of(Mode.ENDLESS, 1)));
            }
        }
    },
    CARDS("QH JC 10D", "Queen of Hearts, 10 of Diamonds", "TD Q♥") {
        @Override
        void read(String text) {
            CardNotation.format(CardNotation.parse(text));
        }
    },
    PATTERN("T,*p4", "[SZO]p2, [IJL]!", "IOTSZJL", "# two\n[^TI]p2*!;T*") {
        @Override
        void read(String text) {
            QueuePattern pattern = QueuePattern.parse(text);
            Notation.parseQueue(Notation.formatQueue(pattern.random(new Random(1))));
            if (text.length() < 12) {
                pattern.queues(5).get(0);
            }
        }
    },
    FIELD("4\nXXXX______ # left\nXXXX______", "###....###", "v115@9gF8DeF8DeF8DeF8NeAgH") {
        @Override
        void read(String text) {
            ClearSetup.of(FieldFile.parse(text, warning -> {}));
        }
    },
    TARGET("v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH", "v115@vhCRQJUmBKpB") {
        @Override
        void read(String text) {
            Target.ofFumen(Fumen.decode(text));
        }
    },
    TBP() {
        /** The text is what a frontend says to our bot, and then each line is what a bot says to our referee. */
        @Override
        void read(String text) throws IOException {
            TbpFuzzing.feed(text);
        }

        @Override
        Stream<String> samples() {
            return TbpFuzzing.samples();
        }
    },
    NETWORK() {
        @Override
        void read(String text) {
            ScriptedLink.fuzz(text);
        }

        @Override
        Stream<String> samples() {
            return ScriptedLink.samples();
        }
    },
    CHALLENGE() {
        @Override
        void read(String text) {
            Challenge.find(text).ifPresent(Challenge::start);
        }

        @Override
        Stream<String> samples() {
            return Stream.of(
                    new Challenge(Setup.of(Mode.SPRINT, -1), 2531, "").text(),
                    new Challenge(Setup.of(Mode.VERSUS, 1), 9, "expert@150").text());
        }
    },
    TETRIO() {
        @Override
        void read(String text) throws IOException {
            ReplayFuzzing.feed(text);
        }

        @Override
        Stream<String> samples() {
            return ReplayFuzzing.samples();
        }
    },
    SETTINGS(
            "{\"das\": 100, \"arr\": 0, \"hardness\": \"hard\", \"name\": \"a\", \"ghost\": false, \"key.left\": [\"A\", \"PAD_SOUTH\"]}") {
        @Override
        void read(String text) throws IOException {
            Path folder = Files.createDirectories(Path.of("target", "fuzz", "settings-home"));
            Files.write(folder.resolve(Settings.FILE_NAME), text.getBytes(UTF_8));
            Settings settings = new Settings(folder, notice -> {}, chore -> {});
            try {
                Preferences.handling(settings);
                BoardStyle.of(settings);
                Preferences.newSetup(settings, Mode.CLASSIC);
                Preferences.newSetup(settings, Mode.MARATHON);
                KeyMap.of(settings);
                settings.get(PlayerName.SETTING);
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException("A wrong setting must give way to the standard one", e);
            }
        }
    };

    private final List<String> samples;

    Parser(String... samples) {
        this.samples = List.of(samples);
    }

    abstract void read(String text) throws IOException;

    Stream<String> samples() {
        return samples.stream();
    }

    /** Instrumented, the engine is many times slower. So long games are only parsed here, and the benchmark "limits" plays them. */
    private static boolean isShort(String moves) {
        return Pattern.compile("\\*\\s*(\\d+)")
                        .matcher(moves)
                        .results()
                        .mapToDouble(count -> Double.parseDouble(count.group(1)))
                        .sum()
                < 5000;
    }

    /** Tells whether the text was read. Anything but a result or a clear refusal is thrown. */
    boolean accepts(String text) {
        try {
            read(text);
            return true;
        } catch (IOException | IllegalArgumentException refusal) {
            String thrower = refusal.getStackTrace()[0].getClassName();
            if (refusal.getMessage() == null || !thrower.startsWith("wellplayed.")) {
                throw new IllegalStateException("A refusal that is not in our own words", refusal);
            }
            return false;
        }
    }

    /** Has Jazzer load and instrument the parser's classes before it starts to time the inputs. */
    public static void fuzzerInitialize() {
        Parser parser = valueOf(System.getProperty("parser"));
        parser.samples().forEach(parser::accepts);
    }

    /** Jazzer's entry. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        valueOf(System.getProperty("parser")).accepts(new String(bytes, UTF_8));
    }
}
