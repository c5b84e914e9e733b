package wellplayed.tetris.format;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wellplayed.text.Errors;

/**
 * The digits of a fumen, without its header, any link around it, and its line-break marks.
 *
 * @param rows the number of rows above the floor in the fumen's version
 */
record FumenText(int rows, String digits) {
    /** A link inside a link is percent-encoded twice, which turns each % into %25. */
    private static final String ESCAPE_SIGN = "%(?:25){0,2}";

    private static final Pattern HEADER = Pattern.compile("[vmdVMD]([01]\\d\\d)(?:@|" + ESCAPE_SIGN + "40)");
    private static final Pattern ENCODED = Pattern.compile(ESCAPE_SIGN + "(\\p{XDigit}{2})");
    private static final String LINK_ENDS = "&#>)\"'";
    private static final int V110_ROWS = 21;
    private static final int FIRST_LINE_LENGTH = 42;
    private static final int LINE_LENGTH = 47;

    static boolean hasHeader(String text) {
        return HEADER.matcher(text).find();
    }

    static FumenText parse(String text) {
        Fumen.Limit.LENGTH.check(text.length());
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
            case "110" -> V110_ROWS;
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

    /** Tells whether to skip a character. That includes the zero-width ones that chat programs put in long words. */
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

    /** Adds the version 115 header to digits, and a {@code ?} at each line break. */
    static String wrap(String digits) {
        StringBuilder text = new StringBuilder("v115@");
        for (int start = 0, end = FIRST_LINE_LENGTH; start < digits.length(); start = end, end += LINE_LENGTH) {
            text.append(start == 0 ? "" : "?").append(digits, start, Math.min(end, digits.length()));
        }
        Fumen.Limit.LENGTH.check(text.length());
        return text.toString();
    }
}
