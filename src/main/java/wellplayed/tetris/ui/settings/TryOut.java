package wellplayed.tetris.ui.settings;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.KeyboardBoard;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.input.Profile;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** A small well for trying out the settings. Its game runs while it has the focus. */
final class TryOut extends JPanel {
    private static final Dimension SIZE = new Dimension(230, 0);
    private static final List<String> STACK = List.of("I.......OO", "IJ...SS.OO", "IJJJSSZZ.L", "ITTT..GZZL");
    private static final int ROWS = 16;

    private final BoardView view;
    private final KeyboardBoard board;
    private final JButton start = Widgets.button("", this::begin);

    TryOut(Profile profile, Tiles tiles, Consumer<Control> commands) {
        super(new BorderLayout());
        view = new BoardView(tiles, false);
        board = new KeyboardBoard(view, commands);
        setPreferredSize(UIScale.scale(SIZE));
        add(view);
        add(start, BorderLayout.SOUTH);
        view.setFocusTraversalKeysEnabled(true);
        Widgets.onFocusLost(view, event -> end());
        view.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (!view.isFocusOwner()) {
                    begin();
                }
            }
        });
        profile.file().follow(() -> {
            board.apply(profile);
            repaint();
        });
        end();
    }

    /** While the well has the focus, the pause, new game and restart keys stop its game. */
    boolean handle(Control control) {
        return view.isFocusOwner()
                && Set.of(Control.PAUSE, Control.NEW_GAME, Control.RESTART).contains(control)
                && start.requestFocusInWindow();
    }

    private void begin() {
        view.setFocusable(true);
        view.requestFocusInWindow();
        board.play(view.game(), true);
        start.setText(Text.get("try.stop"));
    }

    private void end() {
        view.setFocusable(false);
        board.stop();
        view.show(newGame());
        start.setText(Text.get("try.start"));
    }

    private TetrisGame newGame() {
        Setup setup = Setup.of(Mode.ENDLESS, Setup.randomSeed()).withSize(ROWS, Setup.COLS);
        TetrisGame game = new TetrisGame(setup.withWell(STACK));
        game.addListener(event -> {
            if (event == GameEvent.Signal.ENDED) {
                board.play(newGame(), true);
            }
        });
        return game;
    }
}
