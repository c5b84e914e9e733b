package wellplayed.faceup.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Timer;
import wellplayed.theme.Pen;
import wellplayed.widget.Widgets;

/**
 * The table top: a title on the rim, the cards, and a row of figures. It paints the cards itself, since a card that is
 * being dealt or lifted leaves the bounds of its button.
 */
final class Felt extends JPanel {
    private static final int FRAME_MILLIS = 15;
    private static final int WIDEST_CARD = 190;
    private static final int TITLE_HEIGHT = 20;
    private static final int LOWEST_FIGURE = 26;
    private static final double FIGURE_SHARE = 0.105;
    private static final double FIGURE_ASPECT = 6;
    private static final Duration BETWEEN_CARDS = Duration.ofMillis(65);

    private final List<CardButton> cards;
    private final FeltPainter painter = new FeltPainter();
    private final Confetti confetti = new Confetti();
    private final JPanel title = Widgets.row(0);
    private final JPanel figures = Widgets.row(Widgets.GAP);
    private final Timer frames = new Timer(FRAME_MILLIS, event -> nextFrame());
    private boolean dealt;

    Felt(List<CardButton> cards) {
        super(null);
        this.cards = cards;
        setOpaque(false);
        add(title);
        add(figures);
        for (CardButton card : cards) {
            add(card);
            card.onChange(this::repaint);
        }
    }

    void setTitle(String text) {
        Widgets.replaceContent(title, Plaque.brass(text));
    }

    void setFigures(Plaque... plaques) {
        figures.removeAll();
        Stream.of(plaques).forEach(figures::add);
        revalidate();
    }

    /** Marks a perfect score: the cards that count glow and hop, and suit symbols shower over the table. */
    void celebrate() {
        for (int i = 0; i < cards.size(); i++) {
            cards.get(i).celebrate(BETWEEN_CARDS.multipliedBy(i));
        }
        confetti.start();
    }

    /** Paints frames until everything has come to rest. */
    void animate() {
        frames.start();
        repaint();
    }

    /** Stops the timer here rather than in painting. Otherwise a hidden table would keep it, and the window, alive. */
    private void nextFrame() {
        if (confetti.isOver() && cards.stream().allMatch(CardButton::isAtRest)) {
            frames.stop();
        }
        repaint();
    }

    /** Deals the cards when they are first painted, so that a window that is slow to open does not hide the deal. */
    private void dealOnce() {
        if (!dealt) {
            dealt = true;
            for (int i = 0; i < cards.size(); i++) {
                cards.get(i).deal(BETWEEN_CARDS.multipliedBy(i));
            }
            frames.start();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            painter.paint(pen, pen.sizeOf(this));
        }
        dealOnce();
        cards.forEach(card -> card.paintPlace(graphics));
        Point dealer = new Point(getWidth() / 2, -getHeight() / 2);
        cards.forEach(card -> card.paintCard(graphics, dealer));
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            confetti.paint(pen, pen.sizeOf(this));
        }
        super.paintChildren(graphics);
    }

    @Override
    public void doLayout() {
        int margin = (int) (2 * FeltPainter.rimWidth(getSize()));
        int width = getWidth() - 2 * margin;
        Dimension plate = new Dimension(Math.min(width, title.getPreferredSize().width), UIScale.scale(TITLE_HEIGHT));
        title.setBounds((getWidth() - plate.width) / 2, 0, plate.width, plate.height);

        int height = (int) Math.max(UIScale.scale(LOWEST_FIGURE), getHeight() * FIGURE_SHARE);
        int row = (int) Math.min(width - 2 * margin, figures.getComponentCount() * height * FIGURE_ASPECT);
        figures.setBounds((getWidth() - row) / 2, getHeight() - margin - height, row, height);

        int top = Math.max(margin, plate.height);
        layOutCards(new Rectangle(margin, top, width, figures.getY() - top - UIScale.scale(2)));
    }

    /** Lays the cards out as large as they fit: in one row, or in two if that makes them larger. */
    private void layOutCards(Rectangle area) {
        int rows = cardWidth(area, 2) > cardWidth(area, 1) ? 2 : 1;
        int perRow = perRow(rows);
        int width = cardWidth(area, rows);
        int height = (int) (width * CardButton.ASPECT);
        for (int i = 0; i < cards.size(); i++) {
            int row = i / perRow;
            int left = area.x + (area.width - Math.min(perRow, cards.size() - row * perRow) * width) / 2;
            int top = area.y + (area.height - rows * height) / 2 + row * height;
            cards.get(i).setBounds(left + i % perRow * width, top, width, height);
        }
    }

    private int cardWidth(Rectangle area, int rows) {
        int allowedByHeight = (int) (area.height / CardButton.ASPECT / rows);
        return Math.min(UIScale.scale(WIDEST_CARD), Math.min(area.width / perRow(rows), allowedByHeight));
    }

    private int perRow(int rows) {
        return (cards.size() + rows - 1) / rows;
    }
}
