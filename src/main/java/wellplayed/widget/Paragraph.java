package wellplayed.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Plain text that wraps at a given width. */
public final class Paragraph extends JTextArea {
    /** The width of a paragraph in a sheet. */
    public static final int USUAL_WIDTH = 380;

    private final int wrapWidth;

    public Paragraph(String text, String style) {
        this(text, style, USUAL_WIDTH);
    }

    public Paragraph(String text, String style, int wrapWidth) {

        this.wrapWidth = UIScale.scale(wrapWidth);
        setLineWrap(true);
        setWrapStyleWord(true);
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder());
        setCursor(Cursor.getDefaultCursor());
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setText(text); // Only now does the caret stay put, and not scroll a pane to this paragraph.
        Widgets.styled(this, style);
    }

    /** Sets a width first if there is none yet, since a text area cannot compute its wrapped height without one. */
    @Override
    public Dimension getPreferredSize() {
        if (getWidth() == 0) {
            setSize(wrapWidth, Short.MAX_VALUE);
        }
        return new Dimension(wrapWidth, super.getPreferredSize().height);
    }
}
