package wellplayed.tetris.ui.input;

import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import javax.swing.KeyStroke;
import wellplayed.tetris.ui.pad.PadButton;
import wellplayed.text.Text;
import wellplayed.widget.LatinKeys;

/** Integer codes for keys and gamepad buttons, and their names on the screen and in the settings file. */
public final class KeyNames {

    /** Our code for a gamepad's button is this plus its ordinal. */
    private static final int PAD_BASE = 0x7000_0000;

    private static final String PAD_PREFIX = "PAD_";

    private static final Map<Integer, String> SHORT_LABELS =
            Map.of(KeyEvent.VK_PLUS, "+", KeyEvent.VK_EQUALS, "=", KeyEvent.VK_ADD, "Num +", KeyEvent.VK_ESCAPE, "Esc");

    private KeyNames() {}

    /** Returns the event's key code, or its extended key code if the key has no {@code VK_} constant. */
    public static int codeOf(KeyEvent event) {
        return event.getKeyCode() != KeyEvent.VK_UNDEFINED ? event.getKeyCode() : event.getExtendedKeyCode();
    }

    public static int codeOf(PadButton button) {
        return PAD_BASE + button.ordinal();
    }

    public static boolean isPad(int code) {
        return code >= PAD_BASE;
    }

    /** Returns the name of a key or button as it is shown to the player. */
    public static String label(int code) {
        if (isPad(code)) {
            return Text.of("pad", PadButton.values()[code - PAD_BASE]);
        }
        return isCharacter(code) ? character(code) : SHORT_LABELS.getOrDefault(code, KeyEvent.getKeyText(code));
    }

    /** Returns a key's name in the settings file, such as {@code LEFT}, {@code Ö} or {@code PAD_SOUTH}. */
    static String id(int code) {
        if (isPad(code)) {
            return PAD_PREFIX + PadButton.values()[code - PAD_BASE];
        }
        String name = KeyStroke.getKeyStroke(code, 0).toString().replace("pressed ", "");
        return isCharacter(code) ? character(code) : name.equals("UNKNOWN") ? "#" + code : name;
    }

    /** Parses an {@link #id} in any letter case. Returns empty if it is unknown. */
    static OptionalInt parse(String id) {
        String name = id.strip().toUpperCase(Locale.ROOT);
        if (name.startsWith(PAD_PREFIX)) {
            return Arrays.stream(PadButton.values())
                    .mapToInt(KeyNames::codeOf)
                    .filter(code -> id(code).equals(name))
                    .findFirst();
        }
        int code;
        if (id.strip().codePoints().count() == 1) {
            code = KeyEvent.getExtendedKeyCodeForChar(id.strip().codePointAt(0));
        } else if (name.matches("#\\d{1,7}")) {
            code = Integer.parseInt(name.substring(1));
        } else {
            KeyStroke stroke = name.matches("\\w+") ? KeyStroke.getKeyStroke(name) : null;
            code = stroke == null ? KeyEvent.VK_UNDEFINED : stroke.getKeyCode();
        }
        return code == KeyEvent.VK_UNDEFINED ? OptionalInt.empty() : OptionalInt.of(code);
    }

    private static boolean isCharacter(int code) {
        return code > LatinKeys.CHARACTER_BASE && Character.isValidCodePoint(code - LatinKeys.CHARACTER_BASE);
    }

    private static String character(int code) {
        return Character.toString(Character.toUpperCase(code - LatinKeys.CHARACTER_BASE));
    }
}
