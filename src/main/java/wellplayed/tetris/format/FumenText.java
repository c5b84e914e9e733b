package wellplayed.tetris.format;

import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wellplayed.text.Errors;

/**
 * The digits that follow a fumen's header, without percent-encoding and line-break marks. They run up to the first
 * character that no fumen has, so they may include words after the fumen; {@link FumenReader} sorts those out.
 */
final class FumenText {
    /** A link inside a link is percent-encoded twice, which turns each % into %25. */
    private static final String ESCAPE_SIGN = "%(?:25){0,2}";

    private static final Pattern HEADER = Pattern.compile("[vmdVMD]([01]\\d\\d)(?:@|" + ESCAPE_SIGN + "40)");
    private static final Pattern ENCODED = Pattern.compile(ESCAPE_SIGN + "(\\p{XDigit}{2})");

    /** A word is in one case, apart from its first letter. A fumen's digits hardly ever are. */
    private static final Pattern WORD = Pattern.compile("[A-Z]?[a-z]*|[A-Z]+|\\d+");

    private static final Pattern LONG_WORD = Pattern.compile("[A-Z]?[a-z]{3,}");
    private static final String BARE_ENDS = "&`";
    private static final String LINK_ENDS = BARE_ENDS + "#>)\"'";
    private static final String CLAUSE_ENDS = ".,;:!\u2026";
    private static final int NONE = -1;
    private static final int V110_ROWS = 21;
    private static final int FIRST_LINE_LENGTH = 42;
    private static final int LINE_LENGTH = 47;

    private final String text;
    private final int rows;
    private final StringBuilder digits = new StringBuilder();

    /** The indexes of the digits that come after white space. */
    private final BitSet gaps = new BitSet();

    /** The character that ended the digits, unless that was the end of the text or of a link. */
    private int stray = NONE;

    /** Where in the text the digits end, and where the character that ended them does. */
    private int end;

    private int afterStray;
    private boolean hasSecondFumen;

    private FumenText(String text, int rows) {
        this.text = text;
        this.rows = rows;
    }

    static boolean hasHeader(String text) {
        return HEADER.matcher(text).find();
    }

    static FumenText parse(String text) {
        Fumen.Limit.LENGTH.check(text.length());
        Matcher header = HEADER.matcher(text);
        if (!header.find()) {
            throw Errors.invalid("error.fumen.noHeader");
        }
        FumenText fumen = new FumenText(text, rowsOf(header.group(1)));
        boolean inLink = text.lastIndexOf("://", header.start()) >= 0;
        fumen.scan(header.end(), inLink ? LINK_ENDS : BARE_ENDS);
        fumen.hasSecondFumen = header.find();
        return fumen;
    }

    private static int rowsOf(String version) {
        return switch (version) {
            case "115" -> FumenField.ROWS;
            case "110" -> V110_ROWS;
            default -> throw Errors.invalid("error.fumen.version", version);
        };
    }

    private void scan(int start, String ends) {
        Matcher encoded = ENCODED.matcher(text);
        for (end = start; end < text.length(); ) {
            int letter = text.codePointAt(end);
            int next = end + Character.charCount(letter);
            if (letter == '%' && encoded.region(end, text.length()).lookingAt()) {
                letter = HexFormat.fromHexDigits(encoded.group(1));
                next = encoded.end();
            }
            if (FumenDigits.isDigit(letter)) {
                digits.append((char) letter);
            } else if (Character.isWhitespace(letter) || Character.isSpaceChar(letter)) {
                gaps.set(digits.length());
            } else if (!isFiller(letter)) {
                stray = ends.indexOf(letter) >= 0 ? NONE : letter;
                afterStray = next;
                return;
            }
            end = next;
        }
    }

    /** Returns the number of rows above the floor in the fumen's version. */
    int rows() {
        return rows;
    }

    String digits() {
        return digits.toString();
    }

    boolean hasGapAt(int digit) {
        return gaps.get(digit);
    }

    /** Tells whether the digits from this one to the next white space look like a word, or there are none. */
    boolean isWordAt(int digit) {
        return WORD.matcher(digits).region(digit, nextGap(digit)).matches();
    }

    /** Tells whether all digits from this one on are words, and not just a fumen that is cut into tiny parts. */
    boolean isProseFrom(int digit) {
        boolean hasLongWord = false;
        for (int start = digit; start < digits.length(); start = nextGap(start)) {
            if (!isWordAt(start)) {
                return false;
            }
            hasLongWord |=
                    LONG_WORD.matcher(digits).region(start, nextGap(start)).matches();
        }
        return hasLongWord;
    }

    private int nextGap(int digit) {
        int gap = gaps.nextSetBit(digit + 1);
        return gap < 0 ? digits.length() : gap;
    }

    /** Tells whether the digits end at a character that ends neither a link nor a clause. */
    boolean endsAtStray() {
        return isInterrupted() || (stray != NONE && CLAUSE_ENDS.indexOf(stray) < 0);
    }

    /** Returns the error that names the character at which the digits end. */
    IllegalArgumentException strayError() {
        return Errors.invalid("error.fumen.digit", name(stray), text.codePointCount(0, end) + 1);
    }

    /** Tells whether digits go on straight after a stray character, which is then damage and not punctuation. */
    boolean isInterrupted() {
        return stray != NONE && afterStray < text.length() && FumenDigits.isDigit(text.charAt(afterStray));
    }

    /** Tells whether the digits end as a link does that was shortened for display. */
    boolean endsInEllipsis() {
        return !hasGapAt(digits.length()) && (text.startsWith("...", end) || text.startsWith("\u2026", end));
    }

    boolean hasSecondFumen() {
        return hasSecondFumen;
    }

    /** Tells whether to skip a character. That includes the zero-width ones that chat programs put in long words. */
    private static boolean isFiller(int letter) {
        return letter == '?' || Character.getType(letter) == Character.FORMAT;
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
