package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.review.Moment;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Theme;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Shows one {@link Moment}: its words, and both lines side by side, which are stepped through together. */
final class MomentView extends JPanel {
    private final Tiles tiles;
    private final JLabel heading = Widgets.label("", "heading");
    private final JLabel cost = Widgets.label("", "");
    private final Paragraph sentence = new Paragraph("", "");
    private final Paragraph keys = new Paragraph("", "muted");
    private final JPanel boards = Widgets.row(Widgets.GAP);
    private final JButton back = Widgets.tool("review.stepBack", () -> step(-1));
    private final JButton forward = Widgets.tool("review.stepOn", () -> step(1));
    private final JButton retry;
    private Moment moment;
    private int step;

    MomentView(Moment first, Tiles tiles, Consumer<Moment> tryAgain) {
        super(new BorderLayout());
        setOpaque(false);
        this.tiles = tiles;
        moment = first;
        retry = Widgets.primaryButton(Text.get("review.try"), () -> tryAgain.accept(moment()));
        List.of(back, forward).forEach(button -> button.setFocusable(false));
        cost.setToolTipText(Text.get("review.opinion"));
        JPanel legend = Widgets.line(
                Legend.entry(Legend.CROSS, Theme.colors().bad(), Text.get("legend.hole")),
                Legend.entry(Legend.SQUARE, Theme.colors().good(), Text.get("legend.cleared")),
                Legend.entry(Legend.SQUARE, FrameView.garbageColor(tiles), Text.get("legend.garbage")),
                Legend.entry(Legend.SQUARE, Theme.colors().bad(), Text.get("legend.incoming")));
        JPanel header = Widgets.column(2, Widgets.spread(Widgets.column(0, heading, cost), retry), sentence);
        JPanel footer = Widgets.column(0, keys, Widgets.spread(legend, Widgets.line(back, forward)));
        add(Widgets.headed(2, header, Widgets.footed(0, boards, footer)));
    }

    Moment moment() {
        return moment;
    }

    void show(Moment next) {
        moment = next;
        step = 0;
        heading.setText(next.heading());
        heading.setForeground(GradeColors.of(next));
        cost.setText(next.cost().orElse(" "));
        retry.setVisible(next.verdict().grade().isError());
        Tooltips.setText(sentence, next.sentence());
        Tooltips.setText(keys, next.keys());
        step(0);
    }

    /** Moves both lines on or back. The shorter one stays at its last placement. */
    void step(int by) {
        List<Frame> played = moment.played();
        List<Frame> better = moment.better();
        int last = Math.max(played.size(), better.size()) - 1;
        step = Math.max(0, Math.min(last, step + by));
        back.setEnabled(step > 0);
        forward.setEnabled(step < last);
        boards.removeAll();
        addBoard("review.played", played);
        if (!better.isEmpty()) {
            addBoard("review.better", better);
        }
        revalidate();
        repaint();
    }

    private void addBoard(String captionKey, List<Frame> line) {
        int index = Math.min(step, line.size() - 1);
        String caption = Text.get("review.step", Text.get(captionKey), index + 1, line.size());
        boards.add(new FrameView(line.get(index), moment.rows(), caption, tiles));
    }
}
