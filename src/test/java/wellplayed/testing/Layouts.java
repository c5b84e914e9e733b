package wellplayed.testing;

import java.awt.Container;
import java.util.stream.Stream;

/** Lays out components for tests that have no display. Swing validates only what is in a window. */
public final class Layouts {
    private Layouts() {}

    /** Lays out a container and everything in it. */
    public static void layOut(Container parent) {
        parent.doLayout();
        Stream.of(parent.getComponents()).forEach(child -> layOut((Container) child));
    }
}
