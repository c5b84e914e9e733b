package wellplayed.faceup.ui;

import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.time.Duration;
import javax.swing.JButton;
import org.jspecify.annotations.Nullable;
import wellplayed.faceup.FaceUpCard;
import wellplayed.text.Text;
import wellplayed.theme.Appearance;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.widget.Widgets;

/**
 * A card's place on the table, as a button with a caption. The button stays where it is, so a click always finds it.
 * The card itself slides, turns and hops, and {@link Felt} has it painted. Lengths are shares of the card's width.
 */
final class CardButton extends JButton {
    /** The button's height divided by its width. */
    static final double ASPECT = 1.58;

    private static final double CARD_SHARE = 0.86;
    private static final double CAPTION_SIZE = 0.125;
    private static final double SMALLEST_CAPTION = 11;
    private static final double RING = 0.04;
    private static final double DIMMING = 0.45;
    private static final double PLACE_OPACITY = 0.2;
    private static final double SHADOW_DROP = 0.035;
    private static final double HOVER_LIFT = 0.03;
    private static final double FLIP_LIFT = 0.12;
    private static final double HOP_LIFT = 0.16;
    private static final double DEAL_SPIN = 0.9;
    private static final Duration DEAL_TIME = Duration.ofMillis(320);
    private static final Duration FLIP_TIME = Duration.ofMillis(240);
    private static final Duration HOP_TIME = Duration.ofMillis(420);

    private final FaceUpCard card;
    private final int number;
    private final Motion slide = new Motion(DEAL_TIME);
    private final Motion flip = new Motion(FLIP_TIME);
    private final Motion hop = new Motion(HOP_TIME);
    private @Nullable CardImages images;
    private boolean faceShown;
    private boolean dimmed;
    private boolean glowing;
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

    /** Runs an action whenever the mouse or the focus changes how the card looks. */
    void onChange(Runnable action) {
        addChangeListener(event -> action.run());
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                action.run();
            }

            @Override
            public void focusLost(FocusEvent event) {
                action.run();
            }
        });
    }

    /** Shows the side that is up. After the game it always shows the face, dimmed if the card did not count. */
    void refresh(boolean over) {
        dimmed = over && !card.isFaceUp();
        if (faceShown != (over || card.isFaceUp())) {
            faceShown = !faceShown;
            flip.startAfter(dimmed ? FLIP_TIME : Duration.ZERO);
        }
        setEnabled(!over);
        Widgets.named(this, faceShown ? Text.get("card.up", number, card) : Text.get("card.down", number));
    }

    void setCaption(String newCaption, boolean highlight) {
        caption = newCaption;
        highlighted = highlight;
        getAccessibleContext().setAccessibleDescription(caption);
    }

    void deal(Duration delay) {
        slide.startAfter(delay);
    }

    /** Makes the card glow and hop, if it counts towards the score. */
    void celebrate(Duration delay) {
        glowing = card.isFaceUp();
        if (glowing) {
            hop.startAfter(FLIP_TIME.plus(delay));
        }
    }

    boolean isAtRest() {
        return slide.isOver() && flip.isOver() && hop.isOver();
    }

    /** Paints what stays in place: the caption, and a mark on the felt until the card has arrived. */
    void paintPlace(Graphics table) {
        try (Pen pen = penAtCentre(table)) {
            int width = imagesFor(pen).width();
            if (!slide.isOver()) {
                CardPainter painter = new CardPainter(pen, width);
                pen.fill(Palette.fade(FeltPainter.SHADE, PLACE_OPACITY), painter.outline(0));
            }
            double whole = width / CARD_SHARE;
            double textSize = Math.max(whole * CAPTION_SIZE, pen.pixels(SMALLEST_CAPTION));
            Pen.Ink ink =
                    highlighted ? Pen.Ink.bold(FeltPainter.GOLD, textSize) : Pen.Ink.plain(FeltPainter.CHALK, textSize);
            double top = whole * centreY();
            Rectangle2D box = new Rectangle2D.Double(-whole / 2, top, whole, whole * ASPECT - 2 * top);
            pen.write(caption, ink, box, Pen.Align.CENTER);
        }
    }

    /** Paints the card and its shadow. While it is being dealt, it is on its way from {@code dealer}. */
    void paintCard(Graphics table, Point dealer) {
        try (Pen pen = penAtCentre(table)) {
            CardImages pictures = imagesFor(pen);
            Graphics2D graphics = pen.graphics();
            graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            if (!slide.isOver()) {
                double away = Math.pow(1 - slide.progress(), 2);
                double scale = away * Pen.scaleOf(this);
                graphics.translate(scale * (dealer.x - getBounds().getCenterX()), scale * (dealer.y - getY()));
                graphics.rotate(away * DEAL_SPIN);
            }
            double turned = flip.progress();
            graphics.scale(Math.max(RING, Math.abs(Math.cos(turned * Math.PI))), 1);
            drawCentred(graphics, pictures.shadow(), (int) (pictures.width() * SHADOW_DROP));
            graphics.translate(0, -(int) (pictures.width() * lift()));
            drawSide(pen, pictures, faceShown == (2 * turned >= 1));
        }
    }

    private double lift() {
        boolean hovered = isEnabled() && getModel().isRollover() && !Appearance.isMotionReduced();
        return (hovered ? HOVER_LIFT : 0) + flip.arc() * FLIP_LIFT + hop.arc() * HOP_LIFT;
    }

    private void drawSide(Pen pen, CardImages pictures, boolean face) {
        CardPainter painter = new CardPainter(pen, pictures.width());
        if (glowing) {
            drawCentred(pen.graphics(), pictures.glow(), 0);
        } else if (isEnabled() && (isFocusOwner() || getModel().isRollover())) {
            pen.outline(
                    isFocusOwner() ? FeltPainter.GOLD : FeltPainter.CHALK,
                    painter.outline(RING),
                    pictures.width() * RING / 2);
        }
        drawCentred(pen.graphics(), face ? pictures.face() : pictures.back(), 0);
        if (dimmed && face) {
            pen.fill(Palette.fade(FeltPainter.SHADE, DIMMING), painter.outline(0));
        }
    }

    private static void drawCentred(Graphics2D graphics, BufferedImage image, int drop) {
        graphics.drawImage(image, -image.getWidth() / 2, drop - image.getHeight() / 2, null);
    }

    /** Returns a pen whose origin is the centre of the card at rest. */
    private Pen penAtCentre(Graphics table) {
        Graphics moved = table.create();
        moved.translate(getX() + getWidth() / 2, getY() + (int) (getWidth() * centreY()));
        Pen pen = new Pen(moved);
        moved.dispose();
        return pen;
    }

    /** Returns the distance from the button's top to the card's centre, as a share of the button's width. */
    private static double centreY() {
        return (CARD_SHARE * CardPainter.ASPECT + 1 - CARD_SHARE) / 2;
    }

    private CardImages imagesFor(Pen pen) {
        int width = 2 * Math.max(1, (int) (pen.sizeOf(this).width * CARD_SHARE / 2));
        if (images == null || images.width() != width) {
            images = CardImages.of(card, number, width);
        }
        return images;
    }
}
