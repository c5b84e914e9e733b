package wellplayed.tetris.format;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.format.SavedGame.Rival;
import wellplayed.tetris.format.SavedGame.Ticket;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Text;

/** The {@code .wpgame} file: a {@link SavedGame} as JSON. {@code docs/formats.md} describes it. */
public final class SaveFile {
    /** The file extension, without the dot. */
    public static final String EXTENSION = "wpgame";

    private static final String FORMAT = "wellplayed-game";

    /** Only a round between two people needs this version. Any other game is written as version 1, which every release reads. */
    private static final int VERSION = 2;

    private static final int MAX_MEGABYTES = 32;

    private SaveFile() {}

    /** Reads a save and verifies its checksum. Its moves are verified later, by {@link SavedGame#play()}. */
    public static SavedGame read(Path file) throws IOException {
        return parse(SafeFiles.readText(file, MAX_MEGABYTES));
    }

    /** Writes a save. Throws instead if it exceeds a limit, since {@link #read} would then reject it. */
    public static void write(Path file, SavedGame game) throws IOException {
        game.requireWithinLimits();
        String text = format(game);
        if (text.length() > MAX_MEGABYTES * SafeFiles.MEGABYTE) {
            throw new SaveException("error.file.tooLarge", MAX_MEGABYTES);
        }
        SafeFiles.write(file, text);
    }

    public static String format(SavedGame game) {
        JsonObject json = new JsonObject();
        json.addProperty("format", FORMAT);
        json.addProperty("version", game.friends().isPresent() ? VERSION : 1);
        json.addProperty("rules", game.setup().rules().name());
        json.addProperty("rulesVersion", game.setup().rules().version());
        json.add("setup", formatSetup(game.setup()));
        // The seed is a string, because many JSON tools round 64-bit numbers.
        json.addProperty("seed", Long.toString(game.setup().seed()));
        json.addProperty("moves", game.moves());
        JsonObject result = Json.tree(game.result()).getAsJsonObject();
        result.addProperty("checksum", game.checksum());
        json.add("result", result);
        game.rival().ifPresent(rival -> json.add("rival", formatRival(rival)));
        game.ticket().ifPresent(ticket -> json.add("ticket", Json.tree(ticket)));
        return Json.pretty(json);
    }

    private static JsonObject formatRival(Rival rival) {
        JsonObject json = new JsonObject();
        json.addProperty("name", rival.name());
        json.addProperty("won", rival.won());
        json.addProperty("lost", rival.lost());
        json.addProperty("moves", rival.moves());
        json.add("result", Json.tree(rival.result()));
        rival.friends().ifPresent(friends -> json.add("friends", Json.tree(friends)));
        return json;
    }

    private static JsonObject formatSetup(Setup setup) {
        JsonObject json = new JsonObject();
        json.addProperty("mode", setup.mode().id());
        json.addProperty("level", setup.level());
        json.addProperty("rows", setup.rows());
        json.addProperty("cols", setup.cols());
        json.add("well", Json.tree(setup.well()));
        json.addProperty("queue", Notation.formatQueue(setup.queue()));
        return json;
    }

    public static SavedGame parse(String text) throws IOException {
        Fields file = parseSaveJson(text);
        try {
            if (!file.text("format").strip().equalsIgnoreCase(FORMAT)) {
                throw new SaveException("error.save.otherKind");
            } else if (file.whole("version") > VERSION) {
                throw SaveException.newer(Text.get("error.save.format", file.whole("version")));
            }
            file.whole("version", 1, VERSION); // Rejects a version below 1.
            Setup setup = parseSetup(file);
            String moves = file.text("moves");
            Fields result = file.object("result");
            Optional<Rival> rival = file.optionalObject("rival").map(SaveFile::parseRival);
            SavedGame game = new SavedGame(setup, moves, parseResult(result), parseTicket(file), rival);
            game.requireWithinLimits();
            if (!game.checksum().equals(result.text("checksum"))) {
                throw SaveException.tampered(Text.get("error.save.checksum"));
            }
            return game;
        } catch (IllegalArgumentException e) {
            throw SaveException.tampered(e.getMessage());
        }
    }

    private static Fields parseSaveJson(String text) throws IOException {
        if (text.isBlank()) {
            throw new SaveException("error.save.empty");
        }
        SaveException otherKind = new SaveException("error.save.otherKind");
        if (!text.stripLeading().startsWith("{") && !text.contains(FORMAT)) {
            throw otherKind;
        }
        JsonObject json;
        try {
            json = Json.parseObject(text);
        } catch (EOFException e) {
            throw new SaveException("error.json.cutShort");
        } catch (IOException e) {
            throw text.contains(FORMAT) ? SaveException.tampered(e.getMessage()) : otherKind;
        }
        if (json.asMap().values().stream().noneMatch(SaveFile::isFormatName)) {
            throw otherKind;
        }
        return new Fields(json);
    }

    private static boolean isFormatName(JsonElement value) {
        return value instanceof JsonPrimitive name && name.getAsString().strip().equalsIgnoreCase(FORMAT);
    }

    private static Setup parseSetup(Fields file) throws SaveException {
        String name = file.text("rules").strip();
        int version = file.whole("rulesVersion", 1, Integer.MAX_VALUE);
        List<RuleSet> versions = RuleSet.ALL.stream()
                .filter(known -> known.name().equalsIgnoreCase(name))
                .toList();
        if (versions.isEmpty()) {
            throw new SaveException("error.save.unknownName", "rules", name);
        }
        RuleSet rules = versions.stream()
                .filter(known -> known.version() == version)
                .findFirst()
                .orElseThrow(() -> SaveException.newer(Text.get("error.save.rules", name, version)));
        Fields setup = file.object("setup");
        String mode = setup.text("mode").strip();
        return new Setup(
                rules,
                Mode.ofId(mode.toLowerCase(Locale.ROOT))
                        .orElseThrow(() -> new SaveException("error.save.unknownName", "mode", mode)),
                setup.count("level"),
                file.whole("seed"),
                setup.count("rows"),
                setup.count("cols"),
                setup.texts("well"),
                Notation.parseQueue(setup.text("queue")));
    }

    private static Result parseResult(Fields result) {
        return new Result(
                result.whole("score"),
                result.count("lines"),
                result.count("level"),
                result.count("bricks"),
                result.whole("steps"),
                result.flag("over"));
    }

    private static Rival parseRival(Fields rival) {
        Optional<Friends> friends = rival.optionalObject("friends").map(Friends::read);
        int most = friends.map(Friends::firstTo).orElse(Match.TO_WIN) - 1;
        return new Rival(
                rival.text("name"),
                rival.whole("won", 0, most),
                rival.whole("lost", 0, most),
                rival.text("moves"),
                parseResult(rival.object("result")),
                friends);
    }

    private static Optional<Ticket> parseTicket(Fields file) {
        return file.optionalObject("ticket").map(ticket -> new Ticket(ticket.text("id"), ticket.text("seal")));
    }
}
