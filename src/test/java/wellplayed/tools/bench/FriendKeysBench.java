package wellplayed.tools.bench;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import wellplayed.testing.User;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.net.Loopback;
import wellplayed.tetris.net.Partner;
import wellplayed.tetris.net.Proxy;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tools.Tools;

/** The time from a key press to its pixels: alone, for each of two players, and over a network with 200 ms of delay. */
public final class FriendKeysBench {
    private static final int PRESSES = 300;

    private final Random random = new Random(1);
    private final Framebuffer screen = Framebuffer.open();
    private final User user = new User();
    private final Keyboard keyboard = new Keyboard();

    private FriendKeysBench() throws Exception {}

    public static void main(String[] args) {
        try {
            new FriendKeysBench().measure(args[0]);
            System.exit(0);
        } catch (Exception | AssertionError e) {
            e.printStackTrace();
            System.exit(1); // The open window would keep the program alive.
        }
    }

    static void run() throws Exception {
        for (String seat : List.of("solo", "left", "right", "network")) {
            Tools.onWatchedScreen(FriendKeysBench.class, seat);
        }
    }

    private void measure(String seat) throws Exception {
        Optional<Lobby> joined = Optional.empty();
        if (seat.equals("network")) {
            Lobby host = Loopback.host(Loopback.terms(RuleSet.MODERN, 1, 1), Lobby.PATIENCE);
            new Partner(host);
            joined = Optional.of(Lobby.join(
                    new Proxy(Loopback.portOf(host), 200, 0, 1).address(), Loopback.CODE, "Guest", Lobby.PATIENCE));
        }
        Launch launch = new Launch(user.home(), Optional.empty(), Optional.empty(), Optional.empty(), joined);
        TetrisDisplay display = user.open(() -> new TetrisWindow(launch)).getDisplay();
        List<String> clicks = switch (seat) {
            case "solo" -> List.of("Endless");
            case "network" -> List.of("Ready");
            default -> List.of("Two players", "Start the match");
        };
        clicks.forEach(user::click);
        user.idle(2500);
        if (seat.equals("solo")) {
            press(seat, display::getGame, user.ask(() -> BoardPixels.of(screen, display)));
        } else {
            BoardView view = seat.equals("right")
                    ? user.find(RivalView.class, each -> true).board()
                    : user.find(BoardView.class, Component::isFocusOwner);
            press(seat, view::game, user.ask(() -> BoardPixels.of(screen, view, view.painter(), view.game())));
        }
    }

    /** Taps the falling piece to and fro, while it is in view and high above the stack. */
    private void press(String seat, Supplier<TetrisGame> game, BoardPixels board) throws IOException {
        Samples presses = new Samples();
        while (presses.count() < PRESSES) {
            List<Cell> cells =
                    user.ask(() -> game.get().getFallingBrick().orElseThrow().getCells());
            int tile = user.ask(() -> game.get().getFallingBrick().orElseThrow().getColorNumber());
            int above = user.ask(() -> game.get().getWell().height());
            LockSupport.parkNanos(20_000_000 + random.nextInt(16_666_667));
            if (cells.stream().allMatch(cell -> cell.y() > above + 1 && cell.y() < board.rows())) {
                IntSummaryStatistics columns = cells.stream().mapToInt(Cell::x).summaryStatistics();
                boolean goesLeft = presses.count() % 2 == 0;
                int key = seat.equals("left")
                        ? (goesLeft ? KeyEvent.VK_A : KeyEvent.VK_D)
                        : goesLeft ? KeyEvent.VK_LEFT : KeyEvent.VK_RIGHT;
                int column = goesLeft ? columns.getMin() - 1 : columns.getMax() + 1;
                if (board.shows(tile, column, above)) {
                    throw new IllegalStateException("The piece is seen before it has moved");
                }
                presses.addBetween(
                        keyboard.down(key),
                        Framebuffer.await("the piece has moved", () -> board.shows(tile, column, above)));
                keyboard.up(key);
            }
        }
        presses.print(seat + ": from sending a key press to its pixels", "ms");
    }
}
