package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javax.swing.JPanel;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Habits;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.coach.FrameStrip.Picture;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Stands in for the habits while there are none. It says why, and shows with a made-up position what to expect. */
final class HabitPlaceholder extends JPanel {
    private static final String SAMPLE_STACK = "JJ......LL/JSS...OOZL/JTSS.IOOZL/T.TIIIIZZZ";

    private final Paragraph reason = new Paragraph("", "heading");

    HabitPlaceholder(Tiles tiles) {
        super(new BorderLayout());
        setOpaque(false);
        List<Frame> frames = sampleFrames();
        Frame worst = Collections.max(
                frames, Comparator.comparing(frame -> frame.holes().size()));
        Frame best = Collections.max(
                frames, Comparator.comparing(frame -> frame.cleared().size()));
        FrameStrip sample = new FrameStrip(
                tiles,
                new Picture(Text.get("habit.sample.error"), worst),
                new Picture(Text.get("review.better"), best));
        JPanel header = Widgets.column(
                Widgets.GAP, reason, new Paragraph(Text.get("coach.help", Habits.RECENT_GAMES), "muted"));
        JPanel content = Widgets.footed(Widgets.GAP / 2, sample, new Paragraph(Text.get("habit.sample"), ""));
        add(Widgets.card(Widgets.headed(Widgets.GAP, header, content)));
    }

    /** Returns a picture of each placement of a T on the made-up stack. */
    private static List<Frame> sampleFrames() {
        Setup setup = Setup.classic(0).withWell(Notation.parseWell(SAMPLE_STACK));
        Situation situation = Situation.of(new TetrisGame(setup.withQueue(Notation.parseQueue("TL"))));
        return situation.placements().stream()
                .map(placement -> Frame.ofLine(situation, List.of(placement)).get(0))
                .toList();
    }

    void setReason(String text) {
        reason.setText(text);
    }
}
