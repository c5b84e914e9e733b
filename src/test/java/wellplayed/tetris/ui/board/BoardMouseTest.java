package wellplayed.tetris.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class BoardMouseTest {
    private final BoardView view = new BoardView(new Tiles(), true);
    private TetrisGame game = Games.play(Setup.of(Mode.SPRINT, 1), "-", "TOI", "");
    private long now;
    private boolean paused;
    private final BoardMouse mouse = new BoardMouse(view, view.painter(), () -> game, this::make, () -> now);

    @BeforeEach
    void listen() {
        view.setSize(700, 700);
        mouse.listen();
    }

    private void make(int move) {
        if (!paused) {
            game.makeMove(move);
        }
    }

    private Point middleOf(int x, int y) {
        Rectangle square = view.painter().layOut(view.getSize(), game).grid().square(x, y);
        return new Point((int) square.getCenterX(), (int) square.getCenterY());
    }

    private void send(int kind, int button, int x, int y) {
        Point at = middleOf(x, y);
        view.dispatchEvent(new MouseEvent(view, kind, 0, 0, at.x, at.y, 1, false, button));
    }

    private void click(int button, int x, int y) {
        send(MouseEvent.MOUSE_PRESSED, button, x, y);
        send(MouseEvent.MOUSE_RELEASED, button, x, y);
    }

    private void drag(int from, int to) {
        send(MouseEvent.MOUSE_PRESSED, MouseEvent.BUTTON1, from, 10);
        send(MouseEvent.MOUSE_DRAGGED, MouseEvent.NOBUTTON, to, 10);
        send(MouseEvent.MOUSE_RELEASED, MouseEvent.BUTTON1, to, 10);
    }

    private void wheel(int notches) {
        Point at = middleOf(5, 10);
        mouse.mouseWheelMoved(
                new MouseWheelEvent(view, MouseEvent.MOUSE_WHEEL, 0, 0, at.x, at.y, 0, false, 0, 1, notches));
    }

    @Test
    void aDragMovesTheBrickUnderThePointerAndAClickOnTheGhostDropsIt() {
        drag(2, 7);
        assertThat(game.getTally().keys()).isEqualTo(1);
        click(MouseEvent.BUTTON1, 7, 0);
        drag(5, -3);
        click(MouseEvent.BUTTON1, 0, 1);
        assertThat(game.getWell()).hasToString("OO.....T../OO....TTT.");
    }

    @Test
    void underLeagueRulesAGhostAboveTheWellCanBeClicked() {
        game = Games.play(Setup.of(RuleSet.LEAGUE, Mode.SPRINT, 1), "##......../".repeat(20), "O", "");
        drag(5, 0);
        click(MouseEvent.BUTTON1, 0, 20);
        assertThat(game.getWell().height()).isEqualTo(22);
    }

    @Test
    void theButtonsRotateAndHold() {
        click(MouseEvent.BUTTON1, 8, 10);
        assertThat(game.getFallingBrick().orElseThrow().getFacing().ordinal()).isEqualTo(1);
        click(MouseEvent.BUTTON3, 8, 10);
        assertThat(game.getFallingBrick().orElseThrow().getFacing().ordinal()).isZero();
        click(MouseEvent.BUTTON2, 8, 10);
        assertThat(game.getHeld()).contains(Shape.T);
    }

    @Test
    void theWheelHoldsAndSoftDropsButNeverLocks() {
        wheel(-1);
        assertThat(game.getHeld()).contains(Shape.T);
        game = Games.classic("-", "OO", "");
        wheel(30);
        assertThat(game.canMove(0, -1)).isFalse();
        assertThat(game.getTally().bricks()).isZero();
    }

    @Test
    void passingOverClickingBesideAndGivingTheFocusDoNothing() {
        send(MouseEvent.MOUSE_MOVED, MouseEvent.NOBUTTON, 0, 10);
        click(MouseEvent.BUTTON1, -2, 10);
        send(MouseEvent.MOUSE_PRESSED, MouseEvent.BUTTON1, 4, 0);
        mouse.focusGained(new FocusEvent(view, FocusEvent.FOCUS_GAINED, false, null, FocusEvent.Cause.ACTIVATION));
        send(MouseEvent.MOUSE_RELEASED, MouseEvent.BUTTON1, 4, 0);
        click(MouseEvent.BUTTON1, 4, 0);
        assertThat(game.getLog().size()).isZero();
        now += Duration.ofSeconds(1).toNanos();
        click(MouseEvent.BUTTON1, 4, 0);
        assertThat(game.getTally().bricks()).isEqualTo(1);
    }

    @Test
    void aDragEndsWhenTheGameTakesNoMoves() {
        paused = true;
        drag(2, 9);
        paused = false;
        drag(2, 8);
        assertThat(Games.cells(game)).contains("7,", "9,");
    }
}
