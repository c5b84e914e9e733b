package wellplayed.tetris.ui.board;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import javax.swing.JPanel;
import wellplayed.frame.Widening;
import wellplayed.tetris.bot.Rival;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/**
 * Shows the rival's board beside the player's, at the same size, and puts a name and the rounds won over each. It belongs
 * in the east of a {@link BorderLayout} that has the player's board in its centre.
 */
public final class RivalView extends JPanel {
    /** A longer name would have to be drawn too small to read. */
    private static final int NAME_LENGTH = 12;

    private static final int NAME_LENGTH_WITH_SHARE = 8;

    private final GamePainter player;
    private final BoardView board;
    private Optional<NamePlate> playersPlate = Optional.empty();

    public RivalView(GamePainter player) {
        super(null);
        this.player = player;
        board = Widgets.named(new BoardView(player.tiles(), true), Text.get("versus.well"));
        board.painter().hideWith(player);
        board.paintBetweenSteps();
        add(board);
        setVisible(false);
        Widening.whileShowing(
                this,
                () -> Layout.widthOfTwo(getParent().getHeight()) - getParent().getWidth());
    }

    /** Returns the name under which the player knows a rival's id. */
    public static String nameOf(String rival) {
        return Rival.ofId(rival).map(Rival::title).orElse(Text.get("versus.outside"));
    }

    /** Returns the name of a match's rival, who is a bot or a friend. */
    public static String nameOf(Match match) {
        return match.friends().map(Friends::friend).orElseGet(() -> nameOf(match.rival()));
    }

    public void showMatch(Match match) {
        String own = match.friends()
                .map(both -> withShare(both.player(), both.playerShare()))
                .orElse(Text.get("versus.you"));
        String rival = match.friends()
                .map(both -> withShare(both.friend(), both.friendShare()))
                .orElse(nameOf(match));
        showPlates(new NamePlate(own, match.won(), match.toWin()), new NamePlate(rival, match.lost(), match.toWin()));
        Widgets.named(this, Text.get("versus.against", match.won(), match.lost(), nameOf(match)));
        showGame(match.rivalGame());
    }

    private static String withShare(String name, int share) {
        return share == Friends.FULL_SHARE
                ? Text.shorten(name, NAME_LENGTH)
                : Text.get("friends.handicapped", Text.shorten(name, NAME_LENGTH_WITH_SHARE), share);
    }

    /** Names the two sides of a round that has no score. Without the rival's game, only the player's board is shown. */
    public void showPlayers(String name, String rival, Optional<TetrisGame> rivalGame) {
        showPlates(new NamePlate(name, 0, 0), new NamePlate(rival, 0, 0));
        Widgets.named(this, rival);
        setVisible(rivalGame.isPresent());
    }

    /** A screen may have several of these views, of which the one that is shown takes the place in its east. */
    private void showPlates(NamePlate own, NamePlate rival) {
        playersPlate = Optional.of(own);
        player.add(own);
        board.painter().add(rival);
        if (getParent() != null && getParent().getLayout() instanceof BorderLayout layout) {
            layout.addLayoutComponent(this, BorderLayout.EAST);
        }
        setVisible(true);
    }

    public BoardView board() {
        return board;
    }

    public void hideMatch() {
        playersPlate.ifPresent(player::remove);
        playersPlate = Optional.empty();
        setVisible(false);
    }

    public void showGame(TetrisGame game) {
        board.show(game);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(getParent() == null ? 0 : (getParent().getWidth() + 1) / 2, 0);
    }

    /** Gives the board exactly the width of the player's, which is a pixel less than this one's if the total is odd. */
    @Override
    public void doLayout() {
        board.setBounds(0, 0, getParent().getWidth() - getWidth(), getHeight());
    }

    /** A side's name over its left column, and a dot for each round that it needs over its right one. */
    private record NamePlate(String name, int won, int toWin) implements Overlay {
        private static final double HEIGHT = 1.7;
        private static final double NAME_SIZE = 0.9;
        private static final double DOT = 0.7;

        @Override
        public void drawOnTop(Pen pen, Layout layout) {
            double height = layout.unit() * HEIGHT;
            Rectangle left = layout.left();
            Rectangle2D line = new Rectangle2D.Double(left.x, left.y - height, left.width, height);
            pen.write(name, Pen.Ink.bold(Theme.colors().text(), layout.unit() * NAME_SIZE), line, Pen.Align.LEFT);
            double pitch = Math.min(layout.unit(), layout.right().getWidth() / Math.max(1, toWin));
            int dot = (int) (pitch * DOT) / 2 * 2;
            for (int round = 0; round < toWin; round++) {
                Rectangle box = new Rectangle(
                        layout.right().x + (int) (round * pitch), (int) line.getCenterY() - dot / 2, dot, dot);
                pen.fillRounded(
                        round < won ? Theme.colors().gold() : Theme.colors().line(), box, dot / 2);
            }
        }

        @Override
        public boolean showsInPause() {
            return true;
        }
    }
}
