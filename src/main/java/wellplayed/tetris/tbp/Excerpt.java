package wellplayed.tetris.tbp;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wellplayed.text.Text;

/** Makes a line that another program wrote fit to be quoted in a message. */
final class Excerpt {
    static final int LONGEST = 300;

    /** The characters that could steer a terminal, break the line, or turn the direction of the text. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private Excerpt() {}

    /** Returns the start of the line, with each unprintable character written as its code. */
    static String of(String line) {
        String start = line.length() > LONGEST ? Text.get("error.tbp.cut", line.substring(0, LONGEST)) : line;
        return UNPRINTABLE
                .matcher(start.stripTrailing().replace("\t", "    "))
                .replaceAll(found -> Matcher.quoteReplacement(
                        Text.get("error.tbp.character", found.group().codePointAt(0))));
    }
}
