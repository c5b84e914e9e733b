package wellplayed.tetris.ui.practice;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import wellplayed.settings.Settings;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** Shows the pages of a fumen as practice positions, one at a time, each with its brick outlined. Placing it turns the page. */
final class FumenPager {
    private static final int COMMENT_WIDTH = 260;

    private final Session session;
    private final Settings settings;
    private final Suggestion outline;
    private final JLabel comment = Widgets.label("", "muted");
    private final JButton previous = PracticeTools.button("practice.previous", () -> turn(-1));
    private final JPanel view = Widgets.line(previous, PracticeTools.button("practice.next", () -> turn(1)), comment);
    private List<FumenPage> pages = List.of();
    private int page;

    FumenPager(Session session, Settings settings, GamePainter painter) {
        this.session = session;
        this.settings = settings;
        outline = new Suggestion(painter);
        comment.setPreferredSize(new Dimension(UIScale.scale(COMMENT_WIDTH), previous.getPreferredSize().height));
        session.addListener(event -> {
            if (event instanceof GameEvent.Locked || event.equals(new GameEvent.Edited(Edit.MIRROR))) {
                outline.clear();
            }
            if (event instanceof GameEvent.Locked lock && leadsToNextPage(lock)) {
                follow();
            }
        });
    }

    /** A page without a brick is done once the board has the cells of the next page. */
    private boolean leadsToNextPage(GameEvent.Locked lock) {
        if (page + 1 >= pages.size()) {
            return false;
        }
        return pages.get(page)
                .brick()
                .map(brick -> brick.cells().equals(lock.brick().getCells()))
                .orElseGet(() -> showsCellsOf(pages.get(page + 1)));
    }

    private boolean showsCellsOf(FumenPage other) {
        Well board = session.game().getWell();
        Well drawn = other.toWell();
        return IntStream.range(0, Math.max(board.height(), drawn.height()))
                .allMatch(y -> board.mask(y) == drawn.mask(y));
    }

    /**
     * Turns to the next page. If that page simply goes on from the board, so does the game, with its hold and its undo.
     * Otherwise the page becomes a new position, once the game has finished its move.
     */
    private void follow() {
        FumenPage next = pages.get(page + 1);
        TetrisGame game = session.game();
        boolean hasBrick = next.brick()
                .map(brick -> Situation.of(game).shapes().contains(brick.shape()))
                .orElse(true);
        if (showsCellsOf(next) && hasBrick) {
            point(page + 1);
        } else {
            SwingUtilities.invokeLater(() -> {
                if (session.game() == game) {
                    turn(1);
                }
            });
        }
    }

    JComponent view() {
        return view;
    }

    void turn(int by) {
        if (page + by >= 0 && page + by < pages.size()) {
            show(pages, page + by);
        }
    }

    void show(List<FumenPage> fumen, int number) {
        FumenPage shown = fumen.get(number);
        Setup empty = PracticePosition.fresh(settings.get(Preferences.RULES).ruleSet())
                .setup();
        Setup setup = empty.withWell(shown.well()).withQueue(queueOf(fumen, number));
        Attempt next =
                Attempt.unranked(new PracticePosition(setup, shown.quiz().flatMap(FumenPage.Quiz::hold)).start());
        Tally played = session.game().getTally();
        if (pages.equals(fumen) && played.bricks() == 0 && played.keys() == 0) {
            session.discard(); // Pages that were only viewed are not recorded in the history.
        }
        session.play(next);
        pages = fumen;
        point(number);
    }

    /** Shows a page's number and comment, and outlines its brick. */
    private void point(int number) {
        FumenPage shown = pages.get(number);
        page = number;
        comment.setText(
                Text.get("practice.page", number + 1, pages.size(), shown.quiz().isPresent() ? "" : shown.comment()));
        view.setVisible(true);
        outline.show(shown.brick().map(FumenPage.Brick::cells).orElse(List.of()), "");
    }

    void close() {
        pages = List.of();
        view.setVisible(false);
        outline.clear();
    }

    /** Returns the quiz's queue. Without a quiz, the bricks of this page and of the following ones are the queue. */
    private static List<Shape> queueOf(List<FumenPage> fumen, int number) {
        Stream<FumenPage.Brick> bricks = fumen.stream().skip(number).flatMap(later -> later.brick().stream());
        return fumen.get(number)
                .quiz()
                .map(FumenPage.Quiz::queue)
                .orElseGet(() -> bricks.map(FumenPage.Brick::shape).toList());
    }
}
