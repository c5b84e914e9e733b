package wellplayed.faceup.ui;

import com.formdev.flatlaf.util.UIScale;
import javax.swing.JPanel;

/** Lays the cards out as large as they fit: in one row, or in two if that makes them larger. */
final class CardRow extends JPanel {
    private static final int WIDEST_CARD = 190;

    CardRow() {
        super(null);
        setOpaque(false);
    }

    @Override
    public void doLayout() {
        int count = getComponentCount();
        if (count == 0) {
            return;
        }
        int rows = cardWidth(2) > cardWidth(1) ? 2 : 1;
        int perRow = perRow(rows);
        int width = cardWidth(rows);
        int height = (int) (width * CardButton.ASPECT);
        for (int i = 0; i < count; i++) {
            int row = i / perRow;
            int left = (getWidth() - Math.min(perRow, count - row * perRow) * width) / 2;
            getComponent(i)
                    .setBounds(
                            left + i % perRow * width, (getHeight() - rows * height) / 2 + row * height, width, height);
        }
    }

    private int cardWidth(int rows) {
        return Math.min(UIScale.scale(WIDEST_CARD), Math.min(getWidth() / perRow(rows), (int)
                (getHeight() / CardButton.ASPECT / rows)));
    }

    private int perRow(int rows) {
        return (getComponentCount() + rows - 1) / rows;
    }
}
