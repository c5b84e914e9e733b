package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.swing.JSlider;
import wellplayed.testing.FileDrop;
import wellplayed.testing.Games;
import wellplayed.testing.Typist;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Layout;
import wellplayed.theme.Pen;

class PracticeWindowIT {
    private TetrisDisplay display;

    private String well(User user) {
        return user.ask(() -> display.getGame().getWell().toString());
    }

    private static String clipboard(User user) throws Exception {
        return (String) user.clipboard().getData(DataFlavor.stringFlavor);
    }

    @WindowTest
    void finishFindSeekTakeOverUndoAndPaste(User user) throws Exception {
        display = user.open(TetrisWindow::new).getDisplay();
        user.press(KeyEvent.VK_ENTER);
        Typist.play(user, display, 4);
        String afterFour = well(user);
        Typist.lose(user, display);
        user.click("Home");
        user.click("History");
        user.click("Watch");
        BoardView viewer = user.find(BoardView.class, any -> true);
        JSlider bar = user.find(JSlider.class, Component::isFocusOwner);
        user.click(bar, new Point(bar.getWidth() - 2, bar.getHeight() / 2));
        user.waitUntil("the end shows", () -> viewer.game().isOver());
        while (user.ask(() -> viewer.game().getTally().bricks()) > 4) {
            user.press(KeyEvent.VK_LEFT);
        }
        user.click("Play from here");
        user.see("Undo");
        assertThat(well(user)).isEqualTo(afterFour);
        user.press(KeyEvent.VK_SPACE);
        String afterFive = well(user);
        user.shortcut(KeyEvent.VK_Z);
        assertThat(well(user)).isEqualTo(afterFour).isNotEqualTo(afterFive);
        user.shortcut(KeyEvent.VK_Y);
        assertThat(well(user)).isEqualTo(afterFive);

        user.paste("https://example.org/?v115@vhERQJUGJKJJvMJTNJ");
        user.see("1 of 5");
        user.click("Next page");
        user.shortcut(KeyEvent.VK_C);
        assertThat(Fumen.decode(clipboard(user)).get(0).well()).containsExactly("...IIII...");
        assertThat(Fumen.decode(clipboard(user)).get(0).quiz().orElseThrow().queue())
                .startsWith(Shape.Z, Shape.L, Shape.S, Shape.O);
        user.paste("v115@vh!");
        user.see("Cannot paste");
        assertThat(well(user)).isEqualTo("...IIII...");
        user.click("Close");
        user.paste("Try `v115@bhD8BeD8KeAgH`, it is good.");
        user.see("more than 240 cells");
        assertThat(well(user)).isEqualTo("GGGG..GGGG");
    }

    @WindowTest(scale = 200)
    void paintsKeepsAndExportsAPosition(User user) throws Exception {
        display = user.open(TetrisWindow::new).getDisplay();
        user.shortcut(KeyEvent.VK_P);
        user.click("Practice");
        user.click("Switch to modern rules");
        user.click("S");
        Rectangle cell = Layout.of(Pen.sizeOnScreen(display), 20, 10).grid().square(9, 0);
        user.click(display, new Point((int) cell.getCenterX() / 2, (int) cell.getCenterY() / 2));
        user.shortcut(KeyEvent.VK_E);
        user.press(KeyEvent.VK_RIGHT, KeyEvent.VK_T, KeyEvent.VK_SPACE, KeyEvent.VK_ESCAPE);
        assertThat(well(user)).isEqualTo(".T.......S");
        user.shortcut(KeyEvent.VK_U);
        user.paste("iq");
        user.press(KeyEvent.VK_ENTER);
        user.see("'Q' is not a piece");
        user.press(KeyEvent.VK_BACK_SPACE, KeyEvent.VK_ENTER, KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_U);
        assertThat(user.ask(() -> Games.cells(display.getGame()))).isEqualTo("3,18 4,18 5,18 6,18");
        user.shortcut(KeyEvent.VK_D);
        user.paste("<html>mine");
        user.press(KeyEvent.VK_ENTER);
        user.see("Saved as <html>mine");
        user.waitUntil("the well has the keys again", display::isFocusOwner);
        user.press(KeyEvent.VK_N);
        user.waitUntil("a new game has begun", () -> display.getGame().getWell().height() == 0);

        user.shortcut(KeyEvent.VK_B);
        user.click("Open");
        user.waitUntil(
                "the position is back",
                () -> display.getGame().getWell().toString().equals(".T.......S"));
        user.click("Share");
        user.click("Export the position as PNG…");
        Path picture = user.home().resolveSibling("well.png");
        user.chooseFile(picture);
        user.waitUntil("the picture is written", () -> Files.exists(picture));
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(1000);
    }

    @WindowTest(needs = {"setxkbmap", "xdotool"})
    void practiceHasNoGravityAndTakesTheMouseAndKeysOfAnyAlphabet(User user) throws Exception {
        Setup setup = Setup.of(RuleSet.MODERN, Mode.PRACTICE, 1).withQueue(List.of(Shape.T));
        Launch launch = new Launch(user.home(), Optional.of(Attempt.ranked(setup)), Optional.empty());
        display = user.open(() -> new TetrisWindow(launch)).getDisplay();
        assertThat(user.ask(() -> display.getGame().hasGravity())).isFalse();
        for (String layout : List.of("gr", "il", "ara", "ru", "th")) {
            run("setxkbmap", layout);
            run("xdotool", "key", "52", "52", "52", "53", "65"); // The places of Z, Z, Z, X and Space.
            user.waitUntil(
                    "the T has turned over",
                    () -> display.getGame().getWell().toString().equals("...TTT..../....T....."));
            run("xdotool", "key", "37+52"); // Control, and the place of Z.
            user.waitUntil(
                    "the drop is undone", () -> display.getGame().getWell().height() == 0);
        }
        user.click("Move piece");
        user.drag(display, middleOf(4, 10), middleOf(8, 10));
        user.click(display, middleOf(8, 0));
        user.click("Paint");
        user.drag(display, middleOf(0, 0), middleOf(2, 0));
        assertThat(well(user)).isEqualTo("........T./GGG....TTT");
    }

    private Point middleOf(int x, int y) {
        Rectangle cell = display.playerBoard()
                .painter()
                .layOut(display.getSize(), display.getGame())
                .grid()
                .square(x, y);
        return new Point((int) cell.getCenterX(), (int) cell.getCenterY());
    }

    private static void run(String... command) throws Exception {
        assertThat(new ProcessBuilder(command).inheritIO().start().waitFor()).isZero();
    }

    @WindowTest
    void aDroppedGameOpens(User user) throws Exception {
        TetrisWindow window = user.open(TetrisWindow::new);
        Path file = user.home().resolveSibling("dropped.wpgame");
        SaveFile.write(file, SavedGame.of(Games.finished(1, 1)));
        FileDrop.onto(window, file, user);
        user.see("Play from here");
    }
}
