package wellplayed.tetris.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import wellplayed.store.Settings;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** A small well in the settings, which plays while it has the focus. */
final class TryOut extends JPanel {
    private static final Dimension SIZE = new Dimension(230, 0);
    private static final List<String> STACK = List.of("I.......OO", "IJ...SS.OO", "IJJJSSZZ.L", "ITTT..GZZL");
    private static final int ROWS = 16;

    private final TetrisDisplay display = new TetrisDisplay(newGame());
    private final JButton start = Widgets.button(Text.get("try.start"), this::begin);

    TryOut(Settings settings) {
        super(new BorderLayout());
        setPreferredSize(UIScale.scale(SIZE));
        add(display);
        add(start, BorderLayout.SOUTH);
        display.scene().setBare(true);
        display.removeButtons();
        display.setCommands(command -> start.requestFocusInWindow());
        display.setFocusTraversalKeysEnabled(true);
        display.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                end();
            }
        });
        display.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                begin();
            }
        });
        display.observe(event -> {
            if (event == GameEvent.Signal.ENDED) {
                SwingUtilities.invokeLater(() -> display.setGame(newGame()));
            }
        });
        settings.follow(() -> display.apply(settings));
        end();
    }

    private void begin() {
        display.setFocusable(true);
        display.requestFocusInWindow();
        display.setPaused(false);
        start.setText(Text.get("try.stop"));
    }

    private void end() {
        display.setFocusable(false);
        display.setGame(newGame());
        display.freeze();
        start.setText(Text.get("try.start"));
    }

    private static TetrisGame newGame() {
        return new TetrisGame(Setup.of(Mode.ENDLESS, Setup.randomSeed())
                .withSize(ROWS, Setup.COLS)
                .withWell(STACK));
    }
}
