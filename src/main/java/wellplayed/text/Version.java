package wellplayed.text;

import java.util.Objects;

/** The program's version, which the build writes into the jar. */
public final class Version {
    private Version() {}

    public static String number() {
        return Objects.requireNonNullElse(
                Version.class.getPackage().getImplementationVersion(), "(not built as a jar)");
    }
}
