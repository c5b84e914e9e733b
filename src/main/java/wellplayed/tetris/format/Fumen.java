package wellplayed.tetris.format;

import java.util.List;
import wellplayed.tetris.game.TetrisGame;

/**
 * The text in which players share boards, such as {@code v115@vhAAgH}. {@code docs/fumen.md} describes it.
 *
 * <p>What cannot be read or written is refused by an {@link IllegalArgumentException} with a message for the player.
 */
public final class Fumen {
    private Fumen() {}

    /** Tells whether a text holds the start of a fumen. Only {@link #decode} finds out whether the rest is sound. */
    static boolean isFumen(String text) {
        return FumenText.hasHeader(text);
    }

    /** Reads a fumen, bare or inside a link, into at least one page. */
    public static List<FumenPage> decode(String textOrLink) {
        return FumenReader.read(FumenText.parse(textOrLink));
    }

    /** Writes pages so that {@link #decode} gives them back. */
    public static String encode(List<FumenPage> pages) {
        return FumenWriter.write(pages);
    }

    /** Writes one page: the well, and a quiz of the hold, the falling brick and the previews unless the game is over. */
    public static String ofPosition(TetrisGame game) {
        return encode(List.of(GamePages.ofPosition(game)));
    }

    /**
     * Writes a page for each brick that locked, or the game's position if none did.
     *
     * @throws SaveException if the game's moves do not give its recorded result
     */
    public static String ofGame(SavedGame game) throws SaveException {
        return encode(GamePages.ofGame(game));
    }
}
