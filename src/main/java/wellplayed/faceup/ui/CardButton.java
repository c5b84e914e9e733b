package wellplayed.faceup.ui;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import javax.swing.JButton;
import javax.swing.Timer;
import wellplayed.faceup.FaceUpCard;
import wellplayed.text.Text;
import wellplayed.theme.Appearance;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** A button that shows a card with a caption under it, and animates the card when it is flipped. */
final class CardButton extends JButton {
    /** The button's height divided by its width. */
    static final double ASPECT = 1.58;

    private static final double CARD_SHARE = 0.88;
    private static final double CAPTION_SIZE = 0.125;
    private static final double SMALLEST_CAPTION = 11;
    private static final double RING = 0.035;
    private static final double DIMMING = 0.5;
    private static final double FLIP_NANOS = 180e6;
    private static final int FRAME_MILLIS = 15;

    private final FaceUpCard card;
    private final int number;
    private final Timer animation = new Timer(FRAME_MILLIS, event -> animate());
    private boolean faceShown;
    private long flipStart;
    private boolean dimmed;
    private String caption = "";
    private boolean highlighted;

    CardButton(FaceUpCard card, int number, Runnable onFlip) {
        this.card = card;
        this.number = number;
        addActionListener(event -> onFlip.run());
        setContentAreaFilled(false);
        setBorderPainted(false);
        setRolloverEnabled(true);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        refresh(false);
    }

    /** Shows the side that is up. After the game it always shows the face, dimmed if the card did not count. */
    void refresh(boolean over) {
        if (faceShown != (over || card.isFaceUp())) {
            faceShown = !faceShown;
            flipStart = System.nanoTime();
            animation.start();
        }
        dimmed = over && !card.isFaceUp();
        setEnabled(!over);
        Widgets.named(this, faceShown ? Text.get("card.up", number, card) : Text.get("card.down", number));
    }

    void setCaption(String newCaption, boolean highlight) {
        caption = newCaption;
        highlighted = highlight;
        getAccessibleContext().setAccessibleDescription(caption);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            double cardBottom = size.width * (CARD_SHARE * CardPainter.ASPECT + 1 - CARD_SHARE);
            double textSize = Math.max(size.width * CAPTION_SIZE, pen.pixels(SMALLEST_CAPTION));
            Pen.Ink ink = highlighted
                    ? Pen.Ink.bold(Theme.colors().accent(), textSize)
                    : Pen.Ink.plain(Theme.colors().muted(), textSize);
            Rectangle2D captionBox = new Rectangle2D.Double(0, cardBottom, size.width, size.height - cardBottom);
            pen.write(caption, ink, captionBox, Pen.Align.CENTER);
            pen.graphics().translate(size.width / 2.0, cardBottom / 2);
            drawCard(pen, new CardPainter(pen, size.width * CARD_SHARE));
        }
    }

    /** Stops the timer here rather than in painting. Otherwise a hidden card would keep it, and the window, alive. */
    private void animate() {
        if (System.nanoTime() - flipStart >= FLIP_NANOS) {
            animation.stop();
        }
        repaint();
    }

    private void drawCard(Pen pen, CardPainter painter) {
        boolean animated = animation.isRunning() && !Appearance.isMotionReduced();
        double progress = animated ? (System.nanoTime() - flipStart) / FLIP_NANOS : 1;
        if (progress < 1) {
            pen.graphics().scale(Math.max(RING, Math.abs(Math.cos(progress * Math.PI))), 1);
        }
        if (isEnabled() && (isFocusOwner() || getModel().isRollover())) {
            pen.fill(isFocusOwner() ? Theme.colors().accent() : Theme.colors().line(), painter.outline(RING));
        }
        if (faceShown == (2 * progress >= 1)) {
            painter.drawFace(card);
        } else {
            painter.drawBack(String.valueOf(number));
        }
        if (dimmed) {
            pen.fill(Palette.fade(Theme.colors().background(), DIMMING), painter.outline(0));
        }
    }
}
