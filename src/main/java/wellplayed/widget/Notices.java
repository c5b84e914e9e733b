package wellplayed.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The messages at the bottom of a stage. Each stays long enough to be read, or until it is clicked. */
final class Notices extends JPanel {
    private static final int BASE_MILLIS = 2000;
    private static final int MILLIS_PER_LETTER = 60;
    private static final int SHORT_TEXT = 50;
    private static final int MOST_SHOWN = 3;

    Notices() {
        super(new ColumnLayout(UIScale.scale(Widgets.GAP)));
        setOpaque(false);
    }

    void say(String text) {
        JComponent words = text.length() <= SHORT_TEXT ? Widgets.label(text, "") : new Paragraph(text, "");
        JPanel card = Widgets.card(words);
        MouseListener dismiss = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                drop(card);
            }
        };
        card.addMouseListener(dismiss);
        words.addMouseListener(dismiss);
        if (getComponentCount() == MOST_SHOWN) {
            remove(0);
        }
        add(card);
        revalidate();
        Later.run(BASE_MILLIS + MILLIS_PER_LETTER * text.length(), () -> drop(card));
    }

    private void drop(JPanel card) {
        remove(card);
        revalidate();
        repaint();
    }
}
