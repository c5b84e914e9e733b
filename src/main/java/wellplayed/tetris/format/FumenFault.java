package wellplayed.tetris.format;

import java.util.Arrays;
import java.util.stream.Stream;
import wellplayed.text.Errors;

/** An error on one page, thrown by code that does not know the page number. {@link Fumen} catches it and adds that. */
final class FumenFault extends RuntimeException {
    private final String key;
    private final Object[] details;

    /** Takes the key of a message whose arguments are the page number followed by {@code details}. */
    FumenFault(String key, Object... details) {
        this.key = key;
        this.details = details;
    }

    boolean isCutOff() {
        return key.equals("error.fumen.cutOff");
    }

    IllegalArgumentException onPage(int number) {
        return Errors.invalid(
                key, Stream.concat(Stream.of(number), Arrays.stream(details)).toArray());
    }
}
