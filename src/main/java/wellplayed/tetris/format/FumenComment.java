package wellplayed.tetris.format;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page's comment. It is escaped as by JavaScript's {@code escape}, and four characters fill five digits. */
final class FumenComment {
    private static final int MAX_LENGTH = FumenDigits.BASE * FumenDigits.BASE - 1;
    private static final int BASE = 96;
    private static final int GROUP_LETTERS = 4;
    private static final int GROUP_DIGITS = 5;
    private static final int LAST_SHORT_ESCAPE = 0xFF;
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final Pattern ESCAPE = Pattern.compile("%(?:u(\\p{XDigit}{4})|(\\p{XDigit}{2}))");

    private FumenComment() {}

    static String read(FumenDigits digits) {
        int length = digits.take(2);
        StringBuilder escaped = new StringBuilder();
        while (escaped.length() < length) {
            int group = digits.take(GROUP_DIGITS);
            for (int i = 0; i < GROUP_LETTERS; i++, group /= BASE) {
                escaped.append((char) (' ' + group % BASE));
            }
        }
        return ESCAPE.matcher(escaped.substring(0, length))
                .replaceAll(escape -> Matcher.quoteReplacement(
                        Character.toString(HexFormat.fromHexDigits(escape.group(escape.start(1) < 0 ? 2 : 1)))));
    }

    static void write(String comment, FumenDigits digits) {
        String escaped = escape(comment);
        if (escaped.length() > MAX_LENGTH) {
            throw new FumenFault("error.fumen.longComment", escaped.length(), MAX_LENGTH);
        }
        digits.put(escaped.length(), 2);
        for (int start = 0; start < escaped.length(); start += GROUP_LETTERS) {
            int group = 0;
            for (int i = Math.min(start + GROUP_LETTERS, escaped.length()) - 1; i >= start; i--) {
                group = group * BASE + escaped.charAt(i) - ' ';
            }
            digits.put(group, GROUP_DIGITS);
        }
    }

    private static String escape(String comment) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < comment.length(); i++) {
            char letter = comment.charAt(i);
            if (FumenDigits.isDigit(letter) || "@*_-.".indexOf(letter) >= 0) {
                escaped.append(letter);
            } else if (letter <= LAST_SHORT_ESCAPE) {
                escaped.append('%').append(HEX.toHexDigits((byte) letter));
            } else {
                escaped.append("%u").append(HEX.toHexDigits(letter));
            }
        }
        return escaped.toString();
    }
}
