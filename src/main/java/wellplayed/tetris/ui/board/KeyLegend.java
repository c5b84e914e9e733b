package wellplayed.tetris.ui.board;

import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Stream;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.text.Text;
import wellplayed.theme.Pen;

/** The list of the main keys. Classic shows it beside the well, and a modern game shows it inside to newcomers. */
record KeyLegend(List<Stat> classic, List<Stat> modern, boolean newcomer) {
    /** Inside the well, the list is shown until this many bricks have been placed. */
    private static final int BRICKS_SHOWN = 4;

    private static final int ROWS_FROM_TOP = 7;

    static KeyLegend of(KeyMap keys, boolean newcomer) {
        return new KeyLegend(
                lines(keys, "LEFT RIGHT CLOCKWISE SOFT_DROP HARD_DROP FASTER PAUSE NEW_GAME"),
                lines(keys, "LEFT RIGHT CLOCKWISE COUNTER_CLOCKWISE SOFT_DROP HARD_DROP HOLD RESTART"),
                newcomer);
    }

    private static List<Stat> lines(KeyMap keys, String controls) {
        return Stream.of(controls.split(" "))
                .map(Control::valueOf)
                .map(control -> new Stat(Text.of("control", control), keys.shortLabel(control)))
                .toList();
    }

    void drawBesideWell(PanelPainter column, RuleSet rules) {
        if (!rules.has(RuleSet.Property.MODERN)) {
            column.drawLegend(classic);
        }
    }

    void drawInWell(Pen pen, Layout layout, TetrisGame game) {
        Setup setup = game.getSetup();
        boolean early = game.getTally().bricks() < BRICKS_SHOWN && !setup.mode().isPractice();
        if (newcomer && early && setup.rules().has(RuleSet.Property.MODERN)) {
            Rectangle place = layout.grid().row(setup.rows() - 1 - ROWS_FROM_TOP);
            place.grow(-2 * layout.grid().cell(), 0);
            new PanelPainter(pen, place, layout.unit()).drawLegend(modern);
        }
    }
}
