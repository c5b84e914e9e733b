package wellplayed.tetris.tetrio;

import static java.util.Objects.requireNonNull;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wellplayed.json.Json;
import wellplayed.tetris.tetrio.ImportedReplay.Kind;
import wellplayed.text.Errors;

/**
 * Finds the games in a replay file, and who played them. There are two layouts:
 *
 * <pre>
 *            one game   a match                         the mode
 * new        replay     replay.rounds[r][seat].replay   gamemode
 * old        data       data[r].replays[seat]           gametype
 * </pre>
 */
final class Container {
    private static final int MAX_PLAYERS = 2;

    private final JsonCursor json;
    private final List<Entry> entries = new ArrayList<>();
    private String mode = "";
    private String time = "";
    private String owner = "";
    private boolean match;
    private long frames;

    private Container(JsonCursor json) {
        this.json = json;
    }

    /** Reads a file's text. Throws if it is not a whole replay within the limits. */
    static Container read(String text) throws IOException {
        if (text.isBlank()) {
            throw Errors.io("tetrio.file.empty");
        } else if (!text.stripLeading().startsWith("{")) {
            throw Errors.io("tetrio.file.notReplay");
        }
        JsonReader reader = new JsonReader(new StringReader(text));
        Container container = new Container(new JsonCursor(reader));
        try {
            container.json.fields(container::readField);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw Errors.io("tetrio.file.notReplay");
            }
        } catch (EOFException | MalformedJsonException e) {
            throw Json.explain(e, text, reader);
        }
        if (container.entries.isEmpty()) {
            throw Errors.io(container.match && container.isDated() ? "tetrio.file.noGames" : "tetrio.file.notReplay");
        }
        container.finish();
        return container;
    }

    List<Entry> entries() {
        return entries;
    }

    Kind kind() {
        return match ? Kind.MATCH : mode.equals("40l") ? Kind.SPRINT : mode.equals("blitz") ? Kind.BLITZ : Kind.CUSTOM;
    }

    Optional<Instant> playedAt() {
        try {
            return Optional.of(Instant.parse(time)).filter(instant -> Character.isDigit(time.charAt(0)));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private boolean isDated() {
        return !time.isEmpty();
    }

    private void readField(String name) throws IOException {
        switch (name) {
            case "ts" -> time = json.text();
            case "gamemode", "gametype" -> mode = json.text();
            case "user" -> owner = readUsername();
            case "users" ->
                json.items(index -> {
                    String username = readUsername();
                    owner = index == 0 ? username : owner;
                });
            case "replay", "data" -> readGames();
            default -> json.skip();
        }
    }

    private void readGames() throws IOException {
        if (json.peek() == JsonToken.BEGIN_ARRAY) {
            match = true;
            json.items(index -> readOldRound(index + 1));
            return;
        }
        GameReader game = new GameReader();
        json.fields(name -> {
            if (name.equals("rounds")) {
                match = true;
                json.items(index -> readNewRound(index + 1));
            } else {
                game.readField(json, name);
            }
        });
        if (!match && !game.isEmpty()) {
            add(new Entry(1, 0), game);
        }
    }

    private void readNewRound(int round) throws IOException {
        int first = entries.size();
        json.items(seat -> {
            Entry entry = new Entry(round, seat);
            GameReader game = new GameReader();
            json.fields(name -> {
                switch (name) {
                    case "username" -> entry.username = json.text();
                    case "replay" -> json.fields(field -> game.readField(json, field));
                    default -> json.skip();
                }
            });
            add(entry, game);
        });
        refuseCrowd(entries.subList(first, entries.size()));
    }

    /** The list {@code board} names the players, but not always in the order of the games. So it is the last resort. */
    private void readOldRound(int round) throws IOException {
        int first = entries.size();
        String[] listed = {"", ""};
        json.fields(name -> {
            switch (name) {
                case "replays" ->
                    json.items(seat -> {
                        GameReader game = new GameReader();
                        json.fields(field -> game.readField(json, field));
                        add(new Entry(round, seat), game);
                    });
                case "board" -> json.items(seat -> listed[Math.min(seat, 1)] = readListedPlayer());
                default -> json.skip();
            }
        });
        List<Entry> games = entries.subList(first, entries.size());
        for (Entry entry : games) {
            if (entry.username.isEmpty() && games.size() <= MAX_PLAYERS) {
                entry.username = listed[entry.seat];
            }
        }
        refuseCrowd(games);
    }

    private String readUsername() throws IOException {
        return Values.read(json).text("username", "");
    }

    private String readListedPlayer() throws IOException {
        Values player = Values.read(json);
        return player.text("user/username", player.text("username", ""));
    }

    private void add(Entry entry, GameReader reader) throws IOException {
        if (entries.size() == Limits.GAMES) {
            throw Errors.io("tetrio.file.tooManyGames", Limits.GAMES);
        }
        entries.add(entry);
        entry.username = entry.username.isEmpty() ? reader.username() : entry.username;
        try {
            ReplayGame game = reader.game();
            entry.game = game;
            frames += game.lastFrame();
        } catch (Refusal refusal) {
            entry.refusal = refusal;
        }
        if (frames > Limits.FILE_HOURS * Limits.FRAMES_PER_HOUR) {
            throw Errors.io("tetrio.file.tooLong", Limits.FILE_HOURS);
        }
    }

    private static void refuseCrowd(List<Entry> round) {
        if (round.size() > MAX_PLAYERS) {
            round.forEach(entry -> entry.refusal = new Refusal("tetrio.rules.players", round.size()));
        }
    }

    /** Applies what the top level says, which may have come after the games. */
    private void finish() {
        for (Entry entry : entries) {
            if (mode.startsWith("zenith")) {
                entry.refusal = new Refusal("tetrio.rules.quickPlay");
            }
            if (!match && !owner.isEmpty()) {
                entry.username = owner;
            }
        }
    }

    /** One game of the file, which has either a game or a refusal. */
    static final class Entry {
        private final int round;
        private final int seat;
        private String username = "";
        private @Nullable ReplayGame game;
        private @Nullable Refusal refusal;

        private Entry(int round, int seat) {
            this.round = round;
            this.seat = seat;
        }

        /** Returns the round, counted from 1. */
        int round() {
            return round;
        }

        /** Returns the place in the round's list, counted from 0. */
        int seat() {
            return seat;
        }

        /** Returns the player's name as the file has it, or the empty string. */
        String username() {
            return username;
        }

        /** Returns the game, or throws the reason why it is refused. */
        ReplayGame game() {
            if (refusal != null) {
                throw refusal;
            }
            return requireNonNull(game);
        }
    }
}
