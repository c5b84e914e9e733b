package wellplayed.tetris.ui.help;

import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.util.List;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** One scene, or two with an arrow between them. Each shows {@code rows} rows of the board, from {@code lowest} up. */
record Scenes(int lowest, int rows, List<Scene> scenes) implements Picture {
    private static final String LOW_STACK = "L........./L.......OO/LL.IIII.OO";
    private static final String FOUR_ROWS = "ILLLOOJJJ./ILZZOOSSJ./IOOZZSSOO./IOOIIIIOO.";
    private static final String T_SLOT = "####....../###...####/####.#####";
    private static final Scene IN_THE_AIR = new Scene(LOW_STACK, "T", "soft*14");
    private static final Scene FOUR_FULL = new Scene("OO......../OO......../" + FOUR_ROWS, "I", "cw right*4 soft*20");

    static final Scenes BOARD = new Scenes(0, Setup.ROWS, List.of(new Scene(LOW_STACK, "T", "soft*4")));
    static final Scenes STACK = of(new Scene("LOO.T...../LOOTTTOO../LLIIIIOO..", "T", ""));
    static final Scenes WELL = of(new Scene(FOUR_ROWS, "I", ""));
    static final Scenes GHOST = of(IN_THE_AIR);
    static final Scenes SOFT_DROP = change(IN_THE_AIR, "soft*2");
    static final Scenes HARD_DROP = change(IN_THE_AIR, "drop");
    static final Scenes LOCK_DELAY = change(new Scene("###......./#.........", "L", "soft*20"), "left*2");
    static final Scenes LINE_CLEAR = change(new Scene("J........L/JJJ....LLL", "I", "soft*20"), "drop");
    static final Scenes TETRIS = change(FOUR_FULL, "drop");
    static final Scenes T_SPIN = change(new Scene(T_SLOT, "T", "cw soft*20"), "cw");
    static final Scenes T_SPIN_MINI = change(new Scene(".#########", "T", "left*3 soft*20"), "cw");
    static final Scenes ALL_SPIN =
            change(new Scene(RuleSet.LEAGUE, "###......./####..####/###..#####", "S", "cw left soft*22"), "cw");
    static final Scenes BACK_TO_BACK =
            change(new Scene(T_SLOT + "/####.#####".repeat(4), "TI", "cw soft*20 cw"), "drop cw left soft*20");
    static final Scenes COMBO =
            change(new Scene("########../".repeat(5), "OO", "right*4 soft*20"), "drop right*4 soft*20");
    static final Scenes PERFECT_CLEAR = change(new Scene("OOIIII..OO/OOIIII..OO", "O", "right*2 soft*20"), "drop");
    static final Scenes GARBAGE = of(new Scene(LOW_STACK + "/##.#######/##.#######/#######.##", "T", ""));
    static final Scenes ATTACK = of(FOUR_FULL, new Scene(LOW_STACK + "/##.#######".repeat(4), "T", ""));
    static final Scenes FINESSE = change(new Scene("-", "T", "soft*14"), "left*3");
    static final Scenes SPAWN_ROTATED = new Scenes(14, 8, List.of(new Scene("-", "T", ""), new Scene("-", "T", "cw")));
    static final Scenes TOP_OUT = new Scenes(0, Setup.ROWS, List.of(new Scene(LOW_STACK, "", "drop*99")));

    private static final int USUAL_ROWS = 8;
    private static final int ARROW_ROOM = 24;
    private static final int ARROW_HALF = 4;

    private static Scenes of(Scene... scenes) {
        return new Scenes(0, USUAL_ROWS, List.of(scenes));
    }

    private static Scenes change(Scene before, String moves) {
        return of(before, before.then(moves));
    }

    @Override
    public void paint(Pen pen, Rectangle box, Tiles tiles) {
        int arrowRoom = (int) pen.pixels(ARROW_ROOM);
        int cell = Math.min((box.height - 2) / rows, (box.width - arrowRoom - arrowRoom / 2) / (2 * Setup.COLS));
        int width = cell * Setup.COLS;
        int left = box.x + (box.width - scenes.size() * (width + arrowRoom) + arrowRoom) / 2;
        int top = box.y + (box.height - rows * cell) / 2;
        for (int i = 0; i < scenes.size(); i++) {
            scenes.get(i).paint(pen, new Grid(new Rectangle(left, top, width, rows * cell), cell), lowest, tiles);
            left += width + arrowRoom;
        }
        if (scenes.size() > 1) {
            double half = pen.pixels(ARROW_HALF);
            Path2D arrow = new Path2D.Double();
            arrow.moveTo(box.getCenterX() - half / 2, box.getCenterY() - half);
            arrow.lineTo(box.getCenterX() + half / 2, box.getCenterY());
            arrow.lineTo(box.getCenterX() - half / 2, box.getCenterY() + half);
            pen.outline(Theme.colors().muted(), arrow, pen.pixels(2));
        }
    }
}
