package wellplayed.testing;

import static wellplayed.testing.ReplayScript.object;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import wellplayed.json.Json;

/** Writes the text of small TETR.IO replays. Write it to a file named {@code .ttr}, or {@code .ttrm} for a match. */
public final class Replays {
    /** When every replay here was played. */
    public static final String TIME = "2026-03-27T14:11:37.321Z";

    private Replays() {}

    /** The two forms of a replay file. By default, a game is of version 19 in the new one and 15 in the old. */
    public enum Layout {
        NEW,
        OLD
    }

    /** Returns a finished game of 40 Lines. Each seed, from 1, gives another game. */
    public static String sprint(String player, int seed) {
        ReplayScript game = new ReplayPlayer(player, seed).clear(40).end("clear");
        return solo(Layout.NEW, "40l", game.option("objective_type", "lines").option("objective_count", 40));
    }

    /** Returns a custom game of 12 pieces. Each seed, from 1, gives another game. */
    public static String custom(String player, int seed) {
        return solo(
                Layout.NEW,
                "custom",
                new ReplayPlayer(player, seed).stack(12, 0).end("clear"));
    }

    /** Returns a match of two short rounds with garbage. The first player wins both, and the seats swap between them. */
    public static String match(String winner, String loser) {
        return match(Layout.NEW, List.of(round(winner, loser, 1, 25), reversed(round(winner, loser, 2, 25))));
    }

    /** Returns a round in which both players place about this many pieces and take garbage, and the second tops out. */
    public static List<ReplayScript> round(String winner, String loser, int seed, int pieces) {
        return List.of(
                new ReplayPlayer(winner, seed).stack(pieces + 6, 1).end("winner"),
                new ReplayPlayer(loser, seed).stack(pieces, 2).topOut());
    }

    /** Returns a file of one game, in a mode such as "40l", "blitz" or "custom". */
    public static String solo(Layout layout, String mode, ReplayScript game) {
        JsonObject user = object("username", game.player());
        return Json.compact(
                layout == Layout.NEW
                        ? object("gamemode", mode, "ts", TIME, "users", List.of(user), "replay", game.toJson(layout))
                        : object(
                                "user",
                                user,
                                "endcontext",
                                object(),
                                "ts",
                                TIME,
                                "gametype",
                                mode,
                                "data",
                                game.toJson(layout)));
    }

    /** Returns a file of a match. Each round is a list of its players' games. */
    public static String match(Layout layout, List<List<ReplayScript>> rounds) {
        List<Object> written = new ArrayList<>();
        for (List<ReplayScript> round : rounds) {
            written.add(layout == Layout.NEW ? newRound(round) : oldRound(round));
        }
        return Json.compact(
                layout == Layout.NEW
                        ? object("gamemode", "league", "ts", TIME, "replay", object("rounds", written))
                        : object("endcontext", List.of(), "ts", TIME, "gametype", "league", "data", written));
    }

    private static List<JsonObject> newRound(List<ReplayScript> round) {
        return round.stream()
                .map(game -> object("username", game.player(), "replay", game.toJson(Layout.NEW)))
                .toList();
    }

    private static JsonObject oldRound(List<ReplayScript> round) {
        return object(
                "board",
                round.stream()
                        .map(game -> object("user", object("username", game.player())))
                        .toList(),
                "replays",
                round.stream().map(game -> game.toJson(Layout.OLD)).toList());
    }

    private static List<ReplayScript> reversed(List<ReplayScript> round) {
        return List.of(round.get(1), round.get(0));
    }
}
