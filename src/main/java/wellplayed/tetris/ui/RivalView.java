package wellplayed.tetris.ui;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.SwingConstants;
import wellplayed.store.Settings;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.ui.paint.Layout;
import wellplayed.tetris.ui.paint.Scene;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.theme.Pen;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The rival's well, with its name and the rounds won, beside the player's display. */
final class RivalView extends JPanel {
    private static final double SHARE_OF_WIDTH = 0.25;

    private final Scene scene = new Scene();
    private final JLabel name = Widgets.label("", "heading");
    private final JLabel rounds = Widgets.label("", "title");
    private TetrisGame game = new TetrisGame();

    RivalView() {
        super(new BorderLayout());
        scene.setBare(true);
        List.of(name, rounds).forEach(label -> label.setHorizontalAlignment(SwingConstants.CENTER));
        add(Widgets.padded(Widgets.column(0, rounds, name), Widgets.WIDE_GAP), BorderLayout.NORTH);
        add(Widgets.named(new WellView(), Text.get("versus.well")));
    }

    static String nameOf(String rival) {
        return Strength.ofId(rival)
                .map(strength -> Text.of("strength", strength))
                .orElse(Text.get("versus.outside"));
    }

    void show(Match match, Settings settings) {
        scene.setLooks(Preferences.looks(settings));
        name.setText(Text.get("versus.against", nameOf(match.rival())));
        rounds.setText(Text.get("versus.rounds", match.won(), match.lost()));
        follow(match.rivalGame());
    }

    void follow(TetrisGame rivalGame) {
        game = rivalGame;
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        JRootPane window = getRootPane();
        return new Dimension(window == null ? 0 : (int) (window.getWidth() * SHARE_OF_WIDTH), 0);
    }

    private final class WellView extends JPanel {
        @Override
        protected void paintComponent(Graphics graphics) {
            try (Pen pen = new Pen(graphics)) {
                Layout layout = scene.drawBackground(pen, pen.sizeOf(this), game);
                scene.drawWell(pen, layout, game);
                scene.drawFallingBrick(pen, layout, game);
            }
        }
    }
}
