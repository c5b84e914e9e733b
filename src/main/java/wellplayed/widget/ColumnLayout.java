package wellplayed.widget;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.util.Arrays;
import java.util.List;

/** Stacks the visible components from the top, each as wide as the container and as high as it likes. */
record ColumnLayout(int gap) implements LayoutManager {
    @Override
    public Dimension preferredLayoutSize(Container parent) {
        Dimension size = new Dimension();
        for (Component part : visibleParts(parent)) {
            Dimension wish = part.getPreferredSize();
            size.width = Math.max(size.width, wish.width);
            size.height += wish.height + gap;
        }
        size.height = Math.max(0, size.height - gap);
        return size;
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return preferredLayoutSize(parent);
    }

    @Override
    public void layoutContainer(Container parent) {
        int y = 0;
        for (Component part : visibleParts(parent)) {
            part.setBounds(0, y, parent.getWidth(), part.getPreferredSize().height);
            y += part.getHeight() + gap;
        }
    }

    private static List<Component> visibleParts(Container parent) {
        return Arrays.stream(parent.getComponents())
                .filter(Component::isVisible)
                .toList();
    }

    @Override
    public void addLayoutComponent(String name, Component part) {}

    @Override
    public void removeLayoutComponent(Component part) {}
}
