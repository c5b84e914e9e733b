package wellplayed.widget;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.PlainDocument;
import wellplayed.text.Text;

/** Factories for Swing controls and panels, with uniform spacing, accessible names, and HTML rendering turned off. */
public final class Widgets {
    /** The space between things that belong together. */
    public static final int GAP = 8;

    /** The space between groups. */
    public static final int WIDE_GAP = 16;

    /** The space inside a card's or a screen's edge. */
    public static final int PADDING = 22;

    private Widgets() {}

    /** Returns a label. {@code style} names style classes of {@code FlatLaf.properties}, or is empty for none. */
    public static JLabel label(String text, String style) {
        JLabel label = styled(plainText(new JLabel()), style);
        label.setText(text);
        return label;
    }

    public static JLabel centredLabel(String text, String style) {
        JLabel label = label(text, style);
        label.setHorizontalAlignment(SwingConstants.CENTER);
        return label;
    }

    public static JButton button(String text, Runnable action) {
        JButton button = plainText(new JButton());
        button.setText(text);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Returns a small toolbar button. Its text is looked up in the text bundle. */
    public static JButton tool(String textKey, Runnable action) {
        return styled(button(Text.get(textKey), action), "segment");
    }

    /** Returns a check box that shows the background behind it. Its text is looked up in the text bundle. */
    public static JCheckBox checkBox(String textKey, boolean selected) {
        JCheckBox box = new JCheckBox(Text.get(textKey), selected);
        box.setOpaque(false);
        return box;
    }

    /** Returns a highlighted button, for a screen's main action. */
    public static JButton primaryButton(String text, Runnable action) {
        return styled(button(text, action), "primary");
    }

    /** Returns a drop-down list that passes each choice to {@code onChoice}. {@code name} is for screen readers. */
    public static <T> JComboBox<String> choice(
            String name, List<T> choices, T chosen, Function<T, String> naming, Consumer<T> onChoice) {
        String[] labels = choices.stream().map(naming).toArray(String[]::new);
        JComboBox<String> box = named(new JComboBox<>(labels), name);
        box.setRenderer(plainText(new DefaultListCellRenderer()));
        box.setMaximumRowCount(choices.size());
        box.setSelectedIndex(Math.max(0, choices.indexOf(chosen)));

        box.putClientProperty("JComboBox.isTableCellEditor", true); // Arrow keys highlight; only Enter selects.
        box.addActionListener(event -> onChoice.accept(choices.get(box.getSelectedIndex())));
        return box;
    }

    /** Returns a row of buttons of which one is selected. Unlike a drop-down list, it does not use the arrow keys. */
    public static <T> JPanel segments(List<T> choices, T chosen, Function<T, String> naming, Consumer<T> onChoice) {
        JPanel row = line();
        List<JButton> buttons = new ArrayList<>();
        for (T choice : choices) {
            // These are plain buttons, since Swing lets the focus enter a ButtonGroup only at the selected button.
            JButton button = styled(button(naming.apply(choice), () -> onChoice.accept(choice)), "segment");
            buttons.add(button);
            button.addActionListener(event -> buttons.forEach(other -> other.setSelected(other == button)));
            button.setSelected(choice.equals(chosen));
            row.add(button, new GridBagConstraints(), row.getComponentCount() - 1);
        }
        return row;
    }

    /** Returns a slider that Left and Right move. It ignores Up and Down, so that they can move the focus. */
    public static JSlider slider(String name, int least, int most, int value) {
        JSlider slider = named(new JSlider(least, most, value), name);
        slider.setOpaque(false);
        slider.getInputMap().put(KeyStroke.getKeyStroke("UP"), "none");
        slider.getInputMap().put(KeyStroke.getKeyStroke("DOWN"), "none");
        return slider;
    }

    /** Returns a field for a number, with arrows that step it. {@code format} is a pattern of {@link DecimalFormat}. */
    public static JSpinner spinner(String name, SpinnerNumberModel model, String format) {
        return named(new NumberSpinner(name, model, format), name);
    }

    /** Returns a value in large type, above its name in small type. */
    public static JPanel figure(String name, String value) {
        return column(0, label(value, "title"), label(name, "muted"));
    }

    /** Returns a panel that stacks components vertically, each at the panel's full width. */
    public static JPanel column(int gap, Component... parts) {
        return filled(clear(new ColumnLayout(UIScale.scale(gap))), parts);
    }

    /** Returns a panel with components side by side, all of the same size. */
    public static JPanel row(int gap, Component... parts) {
        return filled(clear(new GridLayout(1, 0, UIScale.scale(gap), 0)), parts);
    }

    /** Returns a panel with components side by side from the left, each at its preferred width. */
    public static JPanel line(Component... parts) {
        JPanel line = clear(new GridBagLayout());
        GridBagConstraints constraints = new GridBagConstraints();
        for (Component part : parts) {
            line.add(part, constraints);
            constraints.insets = new Insets(0, UIScale.scale(GAP), 0, 0);
        }
        constraints.weightx = 1;
        constraints.insets = new Insets(0, 0, 0, 0);
        line.add(Box.createHorizontalGlue(), constraints);
        return line;
    }

    /** Returns a panel in which {@code right} has its preferred width and {@code left} takes the rest. */
    public static JPanel spread(Component left, Component right) {
        JPanel panel = clear(new BorderLayout(UIScale.scale(WIDE_GAP), 0));
        panel.add(left, BorderLayout.CENTER);
        panel.add(right, BorderLayout.EAST);
        return panel;
    }

    /** Returns a panel with a header at the top, and content that takes the remaining height. */
    public static JPanel headed(int gap, Component header, Component content) {
        JPanel panel = clear(new BorderLayout(0, UIScale.scale(gap)));
        panel.add(header, BorderLayout.NORTH);
        return filled(panel, content);
    }

    /** Returns a panel with a footer at the bottom, and content that takes the remaining height. */
    public static JPanel footed(int gap, Component content, Component footer) {
        JPanel panel = clear(new BorderLayout(0, UIScale.scale(gap)));
        panel.add(footer, BorderLayout.SOUTH);
        return filled(panel, content);
    }

    /** Returns a padded panel with rounded corners around some content. */
    public static JPanel card(JComponent content) {
        return filled(styled(new JPanel(new BorderLayout()), "card"), padded(content, WIDE_GAP));
    }

    /** Returns a panel that centres its content, and lets it grow only to the given size. */
    public static JPanel centred(JComponent content, Dimension largest) {
        JPanel panel = new JPanel(null) {
            @Override
            public void doLayout() {
                int width = Math.min(getWidth(), UIScale.scale(largest.width));
                int height = Math.min(getHeight(), UIScale.scale(largest.height));
                content.setBounds((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
            }
        };
        panel.setOpaque(false);
        return filled(panel, content);
    }

    /** Returns a panel around {@code content} that forwards focus requests to {@code part}. */
    public static JPanel focusing(JComponent part, JComponent content) {
        JPanel panel = new JPanel(new BorderLayout()) {
            @Override
            public boolean requestFocusInWindow() {
                return part.requestFocusInWindow();
            }
        };
        return filled(panel, content);
    }

    /** Returns a transparent panel. */
    public static JPanel clear(LayoutManager layout) {
        JPanel panel = new JPanel(layout);
        panel.setOpaque(false);
        return panel;
    }

    /** Returns the component with space around it. */
    public static JPanel padded(JComponent content, int padding) {
        int space = UIScale.scale(padding);
        JPanel panel = clear(new BorderLayout());
        panel.setBorder(BorderFactory.createEmptyBorder(space, space, space, space));
        return filled(panel, content);
    }

    /** Returns a pane that scrolls vertically when needed. It ignores the arrow keys, so that they move the focus. */
    public static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(
                content instanceof JTable || content instanceof JList<?> ? content : new ScrollingColumn(content));
        pane.setBorder(BorderFactory.createEmptyBorder());
        for (String arrow : List.of("UP", "DOWN", "LEFT", "RIGHT")) {
            pane.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(KeyStroke.getKeyStroke(arrow), "none");
        }
        pane.setOpaque(false);
        pane.getViewport().setOpaque(false);
        return pane;
    }

    /** Replaces all the children of a panel with one component. */
    public static void replaceContent(JComponent panel, Component content) {
        panel.removeAll();
        panel.add(content);
        panel.revalidate();
        panel.repaint();
    }

    /** Sets the name that a screen reader speaks for a component, and returns the component. */
    public static <T extends JComponent> T named(T component, String name) {
        component.getAccessibleContext().setAccessibleName(name);
        return component;
    }

    public static <T extends JComponent> T styled(T component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, style.isEmpty() ? null : style);
        return component;
    }

    /** Stops Swing from rendering a text that starts with {@code <html>} as HTML. */
    static <T extends JComponent> T plainText(T component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    /** Returns a field that rewrites a pasted text of several lines with {@code oneLine}, where Swing would just join them. */
    public static JTextField patternField(String text, String name, UnaryOperator<String> oneLine) {
        PlainDocument document = new PlainDocument() {
            @Override
            public void insertString(int offset, String added, AttributeSet style) throws BadLocationException {
                super.insertString(offset, added.contains("\n") ? oneLine.apply(added) : added, style);
            }
        };
        return named(new JTextField(document, text, 1), name);
    }

    /** Calls a listener with the field's new text after each edit. */
    public static void onEdit(JTextField field, Consumer<String> listener) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                listener.accept(field.getText());
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                listener.accept(field.getText());
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** Calls a listener each time that a component loses the focus. */
    public static void onFocusLost(Component component, Consumer<FocusEvent> listener) {
        component.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                listener.accept(event);
            }
        });
    }

    private static JPanel filled(JPanel panel, Component... parts) {
        Stream.of(parts).forEach(panel::add);
        return panel;
    }

    /** Stacks the visible components from the top, each at the container's width and its own preferred height. */
    private record ColumnLayout(int gap) implements LayoutManager {
        @Override
        public Dimension preferredLayoutSize(Container parent) {
            Dimension size = new Dimension();
            for (Component part : visibleParts(parent)) {
                Dimension preferred = part.getPreferredSize();
                size.width = Math.max(size.width, preferred.width);
                size.height += preferred.height + gap;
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
            return Stream.of(parent.getComponents())
                    .filter(Component::isVisible)
                    .toList();
        }

        @Override
        public void addLayoutComponent(String name, Component part) {}

        @Override
        public void removeLayoutComponent(Component part) {}
    }

    /** A scroll pane's view that is as wide as the pane, and stretches to the pane's height if it is shorter. */
    private static final class ScrollingColumn extends JPanel implements Scrollable {
        ScrollingColumn(JComponent content) {
            super(new BorderLayout());
            setOpaque(false);
            add(content);
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return UIScale.scale(WIDE_GAP);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return getParent() != null && getParent().getHeight() >= getPreferredSize().height;
        }
    }
}
