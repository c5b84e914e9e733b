package wellplayed.tetris.tetrio;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wellplayed.settings.PlayerName;
import wellplayed.text.Text;

/** Gives each player of a file a name that is safe to show, and that no other player of the file has. */
final class PlayerNames {
    /** A name is cut to this many characters to make room for a number. */
    private static final int STEM_LENGTH = 33;

    private final Map<String, String> byKey = new LinkedHashMap<>();
    private String lastKey = "";

    /** Returns the name of a game's player. Call it for each game in the file's order. */
    String of(Container.Entry entry) {
        String given = entry.username().isBlank() ? Text.get("tetrio.player", entry.seat() + 1) : entry.username();
        // Two games of one round are by two players, even if the file calls them the same.
        lastKey = entry.seat() > 0 && given.equals(lastKey) ? given + "\n" + entry.seat() : given;
        return byKey.computeIfAbsent(lastKey, key -> unused(PlayerName.clean(given)));
    }

    /** Returns every name, in the order of its first game. */
    List<String> all() {
        return List.copyOf(byKey.values());
    }

    private String unused(String name) {
        if (!byKey.containsValue(name)) {
            return name;
        }
        int length = Math.min(STEM_LENGTH, name.codePointCount(0, name.length()));
        String stem = name.substring(0, name.offsetByCodePoints(0, length));
        int number = byKey.size() + 1;
        while (byKey.containsValue(Text.get("tetrio.player.numbered", stem, number))) {
            number++;
        }
        return Text.get("tetrio.player.numbered", stem, number);
    }
}
