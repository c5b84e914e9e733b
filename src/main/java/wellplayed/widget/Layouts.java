package wellplayed.widget;

import java.awt.Component;
import java.awt.Container;
import java.util.stream.Stream;

/** Lays out components that are in no window, which Swing does not do by itself. */
public final class Layouts {
    private Layouts() {}

    /** Lays out a component and everything in it. */
    public static void layOut(Component component) {
        component.doLayout();
        if (component instanceof Container container) {
            Stream.of(container.getComponents()).forEach(Layouts::layOut);
        }
    }
}
