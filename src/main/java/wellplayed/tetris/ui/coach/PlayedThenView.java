package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.coach.FrameStrip.Picture;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** A card beside a puzzle. It says where the puzzle is from and, after a try, shows what was played in the game. */
final class PlayedThenView extends JPanel {
    /** In a lower card than this, a long sentence would leave no room for the picture. */
    private static final int HEIGHT_FOR_SENTENCE = 420;

    private final Tiles tiles;
    private final Paragraph sentence = new Paragraph("", "");

    PlayedThenView(Tiles tiles) {
        super(new BorderLayout());
        setOpaque(false);
        this.tiles = tiles;
    }

    void clear() {
        Widgets.replaceContent(this, Widgets.card(new JLabel()));
    }

    void conceal(Verdict original) {
        JLabel mark = Widgets.centredLabel("?", "huge");
        show(original, Widgets.footed(0, mark, new Paragraph(Text.get("puzzle.hidden"), "muted")));
    }

    void reveal(Verdict original) {
        Frame played = Frame.of(original.situation(), original.turn().placement());
        FrameStrip picture = new FrameStrip(tiles, new Picture(Text.get("puzzle.then"), played));
        JComponent words =
                original.grade().isError() ? explain(original) : new Paragraph(Text.get("puzzle.then.noError"), "");
        show(original, Widgets.footed(Widgets.GAP / 2, picture, words));
    }

    private JComponent explain(Verdict error) {
        Tooltips.setText(sentence, error.sentence());
        Paragraph kind = new Paragraph(error.reason().orElseThrow().fault().title(), "heading");
        kind.setToolTipText(error.sentence());
        Paragraph cost = new Paragraph(Text.get("puzzle.then.cost", error.cost().describe()), "bad");
        return Widgets.column(2, kind, sentence, cost);
    }

    private void show(Verdict original, JComponent content) {
        String mode = Text.of("mode", original.situation().mode());
        JLabel origin =
                Widgets.label(Text.get("puzzle.origin", mode, original.turn().number()), "accent");
        Widgets.replaceContent(this, Widgets.card(Widgets.headed(Widgets.GAP / 2, origin, content)));
    }

    @Override
    public void doLayout() {
        sentence.setVisible(getHeight() >= UIScale.scale(HEIGHT_FOR_SENTENCE));
        super.doLayout();
    }
}
