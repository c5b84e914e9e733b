package wellplayed.tetris.net;

import com.google.gson.JsonObject;
import java.util.Locale;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.play.Friends;
import wellplayed.text.Errors;

/**
 * What the two sides say to each other. Each is a JSON object with the fields of its record, and a {@code type}, which is
 * the record's name in small letters. {@code docs/friends.md} describes their order.
 */
sealed interface Message {
    /** The version of the protocol. It must rise with any change to the messages, or to how a round is decided. */
    int PROTOCOL = 1;

    /** Reads a message, or throws an {@link IllegalArgumentException} if it is none. */
    static Message read(Fields json) {
        String type = json.text("type");
        return switch (type) {
            case "hello" -> new Hello(json.count("protocol"), json.text("nonce"));
            case "join" -> new Join(json.text("seat"), json.text("proof"), json.flag("resumes"));
            case "answer" -> new Answer(json.choice("verdict", Verdict.values()));
            case "ack" -> new Ack(json.whole("received"));
            default -> readOfMatch(type, json);
        };
    }

    private static Message readOfMatch(String type, Fields json) {
        return switch (type) {
            case "name" -> new Name(json.text("name"));
            case "offer" ->
                new Offer(
                        json.text("rules"),
                        json.count("level"),
                        json.whole("seed"),
                        Friends.read(json.object("friends")));
            case "ready" -> new Ready();
            case "moves" -> new Moves(json.text("moves"));
            case "end" -> new End();
            case "pause" -> new Pause(json.flag("on"));
            case "bye" -> new Bye(json.flag("foul"));
            default -> throw Errors.invalid("error.net.unexpected");
        };
    }

    default String toJson() {
        JsonObject json = Json.tree(this).getAsJsonObject();
        json.addProperty("type", getClass().getSimpleName().toLowerCase(Locale.ROOT));
        return Json.compact(json);
    }

    /** The host's first message on a connection. It keeps this form in every version, so that any guest can read it. */
    record Hello(int protocol, String nonce) implements Message {}

    /**
     * The guest asks to be let in.
     *
     * @param seat a random name by which the host knows this guest again
     * @param resumes whether the guest has been in before
     */
    record Join(String seat, String proof, boolean resumes) implements Message {}

    record Answer(Verdict verdict) implements Message {}

    /** Says how many of the messages below have arrived. It also shows that the connection is alive. */
    record Ack(long received) implements Message {}

    /** The guest's name. */
    record Name(String name) implements Message {}

    /** The host's terms, as the guest sees them. */
    record Offer(String rules, int level, long seed, Friends friends) implements Message {}

    /** The sender wants the next round to begin. */
    record Ready() implements Message {}

    /** The next moves of the sender's game, written as in a save. */
    record Moves(String moves) implements Message {}

    /** The sender's game has no more moves. */
    record End() implements Message {}

    record Pause(boolean on) implements Message {}

    /** The sender leaves, of their own will or because the other has broken the rules. */
    record Bye(boolean foul) implements Message {}

    /** The host's answers to a {@link Join}. */
    enum Verdict {
        WELCOME,
        WRONG_CODE,
        /** Another guest is in already. */
        TAKEN,
        /** The match that the guest wants to resume is not hosted here. */
        GONE
    }
}
