package wellplayed.widget;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes letter keys and shortcuts work under layouts that have no Latin letters, such as Greek, Hebrew and Thai. A key
 * of such a layout also stands for the key that the US layout has in the same place.
 */
public final class LatinKeys {
    /** For a key that has no {@code VK_} constant, Swing's code is this plus the key's character. */
    public static final int CHARACTER_BASE = 0x0100_0000;

    /** X11 numbers the keys by their place. AWT tells that number only in an event's description. */
    private static final Pattern PLACE = Pattern.compile("rawCode=(\\d+)");

    private static final int FIRST_PLACE = 10;

    /** The US keys in the order of their X11 numbers. A space stands for a key that types nothing. */
    private static final String BY_PLACE = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

    /** Greek and Hebrew have punctuation in the places of Q and W. Each pair is the US key and what it types there. */
    private static final List<String> PUNCTUATION = List.of("q;", "q/", "w'");

    private static final String US_LETTERS = "qwertyuiopasdfghjklzxcvbnm,";

    /** For systems that tell no place: what Russian, Greek, Hebrew and Arabic have on the keys of {@link #US_LETTERS}. */
    private static final List<String> ALPHABETS = List.of(
            "йцукенгшщзфывапролдячсмитьб",
            "  ερτυθιοπασδφγηξκλζχψωβνμ ",
            "  קראטוןםפשדגכעיחלךזסבהנמצת",
            "ضصثقفغعهخحشسيبلاتنمئءؤر ىةو");

    private static boolean installed;

    private LatinKeys() {}

    /** From now on, a key of another alphabet that its component does not use is offered again as the US key. */
    static void install() {
        if (!installed) {
            installed = true;
            KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventPostProcessor(LatinKeys::offerAgain);
        }
    }

    private static boolean offerAgain(KeyEvent event) {
        if (event.getID() != KeyEvent.KEY_TYPED && !event.isConsumed()) {
            codeOf(event).ifPresent(code -> {
                Component target = event.getComponent();
                KeyEvent latin =
                        new KeyEvent(target, event.getID(), event.getWhen(), event.getModifiersEx(), code, (char) code);
                KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(target, latin);
                if (latin.isConsumed()) {
                    event.consume();
                }
            });
        }
        return false;
    }

    /** Returns the code of the US key in the place of the event's key, or empty if that key is of a Latin layout. */
    public static OptionalInt codeOf(KeyEvent event) {
        int code = Math.max(event.getKeyCode(), event.getExtendedKeyCode());
        int typed = code > CHARACTER_BASE ? code - CHARACTER_BASE : event.getKeyChar();
        char usKey = ' ';
        if (isOfAnotherAlphabet(typed)) {
            usKey = byPlace(event).orElseGet(() -> byAlphabet(Character.toLowerCase(typed)));
        } else if (code == KeyEvent.VK_SEMICOLON || code == KeyEvent.VK_SLASH || code == KeyEvent.VK_QUOTE) {
            String mark = code == KeyEvent.VK_QUOTE ? "'" : Character.toString(code);
            usKey = byPlace(event)
                    .filter(key -> PUNCTUATION.contains(key + mark))
                    .orElse(' ');
        }
        return usKey == ' ' ? OptionalInt.empty() : OptionalInt.of(KeyEvent.getExtendedKeyCodeForChar(usKey));
    }

    private static boolean isOfAnotherAlphabet(int character) {
        return Character.isValidCodePoint(character)
                && switch (Character.UnicodeScript.of(character)) {
                    case LATIN, COMMON, UNKNOWN -> false;
                    default -> true;
                };
    }

    private static Optional<Character> byPlace(KeyEvent event) {
        Matcher place = PLACE.matcher(event.paramString());
        int index = place.find() ? Integer.parseInt(place.group(1)) - FIRST_PLACE : -1;
        return index >= 0 && index < BY_PLACE.length() ? Optional.of(BY_PLACE.charAt(index)) : Optional.empty();
    }

    private static char byAlphabet(int letter) {
        int index =
                ALPHABETS.stream().mapToInt(keys -> keys.indexOf(letter)).max().orElse(-1);
        return index < 0 ? ' ' : US_LETTERS.charAt(index);
    }
}
