package wellplayed.tetris.ui.board;

import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** Shows the opponent's well, name and the score in rounds, beside the player's well. */
public final class RivalView extends JPanel {
    private static final double SHARE_OF_WIDTH = 0.25;

    private final BoardView board;
    private final JLabel name = Widgets.centredLabel("", "heading");
    private final JLabel rounds = Widgets.centredLabel("", "title");

    public RivalView(Tiles tiles) {
        super(new BorderLayout());
        board = Widgets.named(new BoardView(tiles, false), Text.get("versus.well"));
        add(Widgets.padded(Widgets.column(0, rounds, name), Widgets.WIDE_GAP), BorderLayout.NORTH);
        add(board);
        setVisible(false);
    }

    public void showMatch(Match match) {
        String rival = Strength.ofId(match.rival())
                .map(strength -> Text.of("strength", strength))
                .orElse(Text.get("versus.outside"));
        name.setText(Text.get("versus.against", rival));
        rounds.setText(Text.get("versus.rounds", match.won(), match.lost()));
        setVisible(true);
        showGame(match.rivalGame());
    }

    public void showGame(TetrisGame game) {
        board.showWithoutEffects(game);
    }

    @Override
    public Dimension getPreferredSize() {
        JRootPane window = getRootPane();
        return new Dimension(window == null ? 0 : (int) (window.getWidth() * SHARE_OF_WIDTH), 0);
    }
}
