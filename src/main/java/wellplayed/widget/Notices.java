package wellplayed.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** The short messages of a {@link Stage}, one below the other. They wrap to whatever width the stage gives them. */
final class Notices extends JPanel {
    private static final int BASE_MILLIS = 2000;
    private static final int MILLIS_PER_LETTER = 60;
    private static final int MOST_SHOWN = 3;
    private static final int LONGEST_GLANCE = 32;
    private static final int PADDING = 10;

    private final Map<Paragraph, JPanel> cards = new LinkedHashMap<>();

    Notices() {
        super(null);
        setOpaque(false);
    }

    void show(String text) {
        Paragraph words = new Paragraph(text, "");
        JPanel card = Widgets.styled(new JPanel(null), "notice");
        card.add(words);
        MouseListener dismiss = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                dismiss(words);
            }
        };
        card.addMouseListener(dismiss);
        words.addMouseListener(dismiss);
        // A short message has been read at a glance, so a new one replaces it. So does a repeat.
        List.copyOf(cards.keySet()).stream()
                .filter(old -> old.getText().length() <= LONGEST_GLANCE
                        || old.getText().equals(words.getText()))
                .forEach(this::dismiss);
        if (cards.size() == MOST_SHOWN) {
            dismiss(cards.keySet().iterator().next());
        }
        cards.put(words, card);
        add(card);
        revalidate();
        Later.run(BASE_MILLIS + MILLIS_PER_LETTER * text.length(), () -> dismiss(words));
    }

    private void dismiss(Paragraph words) {
        Optional.ofNullable(cards.remove(words)).ifPresent(this::remove);
        revalidate();
        repaint();
    }

    /** Returns the width at which short messages take one line, and long ones wrap like any paragraph. */
    int naturalWidth() {
        int longest = cards.keySet().stream()
                .mapToInt(words -> words.getFontMetrics(words.getFont()).stringWidth(words.getText() + " "))
                .max()
                .orElse(0);
        return Math.min(longest, UIScale.scale(Paragraph.USUAL_WIDTH)) + 2 * UIScale.scale(PADDING + 1);
    }

    /** Lays the messages out at this width, and returns the height that they take. */
    int heightAt(int width) {
        int padding = UIScale.scale(PADDING);
        int bottom = 0;
        for (Map.Entry<Paragraph, JPanel> card : cards.entrySet()) {
            Paragraph words = card.getKey();
            words.setBounds(padding, padding, Math.max(1, width - 2 * padding), Short.MAX_VALUE);
            words.setSize(words.getWidth(), words.getPreferredSize().height);
            card.getValue().setBounds(0, bottom + padding / 2, width, words.getHeight() + 2 * padding);
            bottom = card.getValue().getY() + card.getValue().getHeight();
        }
        return bottom;
    }

    /** Tells whether the messages lie over a button, a field or a label's text in this part of the window. */
    boolean hidesAControlOf(Component part) {
        Rectangle area = new Rectangle(part.getSize());
        if (part instanceof JLabel label && label.getHorizontalAlignment() == SwingConstants.LEADING) {
            area.width = Math.min(area.width, label.getPreferredSize().width);
        }
        if (!part.isVisible()
                || !SwingUtilities.convertRectangle(part, area, getParent()).intersects(getBounds())) {
            return false;
        }
        return part instanceof JLabel
                || part instanceof AbstractButton
                || part instanceof JComboBox<?>
                || part instanceof JTextComponent
                || (part instanceof Container parts
                        && Stream.of(parts.getComponents()).anyMatch(this::hidesAControlOf));
    }
}
