package wellplayed.faceup.ui;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.SortedMap;
import javax.swing.JPanel;
import org.apache.commons.numbers.fraction.BigFraction;
import wellplayed.faceup.CardDealer;
import wellplayed.faceup.FaceUpCard;
import wellplayed.faceup.solver.ConsoleCoach;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** A bar chart of the probability of each value that the next unseen card can have. */
final class OddsChart extends JPanel {
    private static final List<Integer> VALUES = CardDealer.newDeck().stream()
            .map(FaceUpCard::getSignedPoints)
            .distinct()
            .sorted()
            .toList();
    private static final double LABEL_SIZE = 10;
    private static final double BAR_SHARE = 0.72;
    private static final double LEAST_PRINTED_CHANCE = 0.01;

    private final SortedMap<Integer, BigFraction> odds;

    OddsChart(SortedMap<Integer, BigFraction> odds) {
        this.odds = odds;
        setOpaque(false);
        Widgets.named(this, String.join("", ConsoleCoach.oddsTable(odds)));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            Pen.Ink ink = Pen.Ink.plain(Theme.colors().muted(), pen.pixels(LABEL_SIZE));
            double labelHeight = 2 * ink.size();
            double baseline = size.height - labelHeight;
            double slot = (double) size.width / VALUES.size();
            double highest = odds.values().stream()
                    .mapToDouble(BigFraction::doubleValue)
                    .max()
                    .orElse(1);
            for (int i = 0; i < VALUES.size(); i++) {
                int points = VALUES.get(i);
                double chance = odds.getOrDefault(points, BigFraction.ZERO).doubleValue();
                double height = (baseline - labelHeight) * chance / highest;
                double left = slot * (i + (1 - BAR_SHARE) / 2);
                Rectangle2D bar = new Rectangle2D.Double(left, baseline - height, slot * BAR_SHARE, height);
                pen.fill(points > 0 ? Theme.colors().bad() : Theme.colors().muted(), bar);
                Rectangle2D below = new Rectangle2D.Double(slot * i, baseline, slot, labelHeight);
                pen.write(String.valueOf(points), ink, below, Pen.Align.CENTER);
                if (chance > 0) {
                    String percent = Text.percent(chance, 0).replace("%", "");
                    Rectangle2D above =
                            new Rectangle2D.Double(slot * i, baseline - height - labelHeight, slot, labelHeight);
                    pen.write(chance < LEAST_PRINTED_CHANCE ? "<1" : percent, ink, above, Pen.Align.CENTER);
                }
            }
            pen.fill(Theme.colors().line(), 0, (int) baseline, size.width, 1);
        }
    }
}
