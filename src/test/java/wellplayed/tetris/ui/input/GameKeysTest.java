package wellplayed.tetris.ui.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.settings.Settings;
import wellplayed.testing.Games;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.KeyController;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.widget.LatinKeys;

class GameKeysTest {
    private final JPanel board = new JPanel();
    private final List<String> heard = new ArrayList<>();
    private final GameKeys keys = new GameKeys(
            move -> heard.add("+" + move), move -> heard.add("-" + move), command -> heard.add("!" + command));

    private KeyEvent event(int code, int location) {
        return new KeyEvent(board, KeyEvent.KEY_PRESSED, 0, 0, code, KeyEvent.CHAR_UNDEFINED, location);
    }

    private KeyEvent event(int code) {
        return event(code, KeyEvent.KEY_LOCATION_STANDARD);
    }

    @Test
    void theSystemsKeyRepeatPlaysNoPart() {
        keys.keyPressed(event(KeyEvent.VK_LEFT));
        keys.keyPressed(event(KeyEvent.VK_LEFT));
        assertThat(heard).containsExactly("+LEFT");
    }

    @Test
    void rollingFromUpToXRotatesTwice() {
        TetrisGame game = Games.play(Setup.of(Mode.SPRINT, 1), "-", "T", "");
        KeyController controller = new KeyController();
        GameKeys playing = new GameKeys(move -> controller.press(move, game, 0), controller::release, command -> {});
        playing.keyPressed(event(KeyEvent.VK_UP));
        playing.keyPressed(event(KeyEvent.VK_X));
        assertThat(game.getFallingBrick().orElseThrow().getFacing().ordinal()).isEqualTo(2);
    }

    @Test
    void theTwoShiftKeysAreTwoKeys() {
        keys.keyPressed(event(KeyEvent.VK_SHIFT, KeyEvent.KEY_LOCATION_LEFT));
        keys.keyPressed(event(KeyEvent.VK_SHIFT, KeyEvent.KEY_LOCATION_RIGHT));
        keys.keyReleased(event(KeyEvent.VK_SHIFT, KeyEvent.KEY_LOCATION_LEFT));
        assertThat(heard).containsExactly("+HOLD", "+HOLD");
        keys.keyPressed(event(KeyEvent.VK_SPACE)); // It shows that Shift is up, although no release has come.
        assertThat(heard).containsExactly("+HOLD", "+HOLD", "-HOLD", "+HARD_DROP");
    }

    @Test
    void aPlayerWhoGaveShiftAnotherUseKeepsIt(@TempDir Path home) throws IOException {
        Files.writeString(home.resolve(Settings.FILE_NAME), "{\"key.restart\": [\"SHIFT\"]}");
        KeyMap map = KeyMap.of(new Settings(home, notice -> {}, write -> {}));
        assertThat(map.controlsOf(KeyEvent.VK_SHIFT)).containsExactly(Control.RESTART);
        assertThat(map.describe(Control.HOLD)).isEqualTo("C");
    }

    /** The numbers are X11's for the keys' places. macOS gives none. */
    @ParameterizedTest
    @CsvSource({
        "ζ,0,Z", "ז,0,Z", "ئ,0,Z", "я,0,Z", "ة,0,M", "ผ,52,Z", "ю,52,Z", "і,39,S", ";,24,Q", ";,52,", "ö,47,", "y,52,"
    })
    void aKeyOfAnotherAlphabetStandsForTheUsKeyInItsPlace(char letter, int place, Character usKey) {
        KeyEvent event =
                new KeyEvent(board, KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.getExtendedKeyCodeForChar(letter), letter) {
                    @Override
                    public String paramString() {
                        return "rawCode=" + place;
                    }
                };
        assertThat(LatinKeys.codeOf(event)).isEqualTo(usKey == null ? OptionalInt.empty() : OptionalInt.of(usKey));
    }
}
