package wellplayed.tetris.format;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wellplayed.text.Errors;

/**
 * A fumen without its wrapping: the header, a link around it, and the marks that break its lines.
 *
 * @param rows how many rows above the floor its version has
 */
record FumenText(int rows, String digits) {
    /** A link inside a link is percent-encoded twice, which turns each % into %25. */
    private static final String ESCAPE_SIGN = "%(?:25){0,2}";

    private static final Pattern HEADER = Pattern.compile("[vmdVMD]([01]\\d\\d)(?:@|" + ESCAPE_SIGN + "40)");
    private static final Pattern ENCODED = Pattern.compile(ESCAPE_SIGN + "(\\p{XDigit}{2})");
    private static final String LINK_ENDS = "&#>)\"'";
    private static final int OLD_ROWS = 21;
    private static final int FIRST_LINE = 42;
    private static final int LINE = 47;

    static boolean hasHeader(String text) {
        return HEADER.matcher(text).find();
    }

    static FumenText parse(String text) {
        FumenLimits.LENGTH.check(text.length());
        Matcher header = HEADER.matcher(text);
        if (!header.find()) {
            throw Errors.invalid("error.fumen.noHeader");
        }
        int rows = rowsOf(header.group(1));
        boolean inLink = text.lastIndexOf("://", header.start()) >= 0;
        return new FumenText(rows, digits(text, header.end(), inLink ? LINK_ENDS : "&"));
    }

    private static int rowsOf(String version) {
        return switch (version) {
            case "115" -> FumenField.ROWS;
            case "110" -> OLD_ROWS;
            default -> throw Errors.invalid("error.fumen.version", version);
        };
    }

    private static String digits(String text, int start, String ends) {
        StringBuilder digits = new StringBuilder();
        Matcher encoded = ENCODED.matcher(text);
        for (int at = start; at < text.length(); ) {
            int letter = text.codePointAt(at);
            int next = at + Character.charCount(letter);
            if (letter == '%' && encoded.region(at, text.length()).lookingAt()) {
                letter = HexFormat.fromHexDigits(encoded.group(1));
                next = encoded.end();
            }
            if (FumenDigits.isDigit(letter)) {
                digits.append((char) letter);
            } else if (ends.indexOf(letter) >= 0) {
                break;
            } else if (!isFiller(letter)) {
                throw Errors.invalid("error.fumen.digit", name(letter), text.codePointCount(0, at) + 1);
            }
            at = next;
        }
        return digits.toString();
    }

    /** Chat programs break long words with characters that have no width. */
    private static boolean isFiller(int letter) {
        return letter == '?'
                || Character.isWhitespace(letter)
                || Character.isSpaceChar(letter)
                || Character.getType(letter) == Character.FORMAT;
    }

    private static String name(int letter) {
        return Character.isISOControl(letter)
                ? String.format(Locale.ROOT, "U+%04X", letter)
                : "'" + Character.toString(letter) + "'";
    }

    /** Returns digits as a whole fumen of version 115. */
    static String wrap(String digits) {
        StringBuilder text = new StringBuilder("v115@");
        for (int start = 0, end = FIRST_LINE; start < digits.length(); start = end, end += LINE) {
            text.append(start == 0 ? "" : "?").append(digits, start, Math.min(end, digits.length()));
        }
        FumenLimits.LENGTH.check(text.length());
        return text.toString();
    }
}
