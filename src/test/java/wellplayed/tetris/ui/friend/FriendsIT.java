package wellplayed.tetris.ui.friend;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.awt.Component;
import java.awt.Container;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketImplFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import wellplayed.cli.Launches;
import wellplayed.testing.Stacker;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.net.Address;
import wellplayed.tetris.net.Code;
import wellplayed.tetris.net.Lobby;
import wellplayed.tetris.net.Loopback;
import wellplayed.tetris.net.Partner;
import wellplayed.tetris.net.Proxy;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tetris.ui.pad.PadButton;
import wellplayed.tetris.ui.pad.VirtualPad;

class FriendsIT {
    private BoardView left;
    private BoardView right;

    private static void open(User user, String settings) throws IOException {
        Files.writeString(Files.createDirectories(user.home()).resolve("settings.json"), settings.replace('\'', '"'));
        user.open(TetrisWindow::new);
    }

    private void awaitRound(User user) {
        right = user.find(RivalView.class, view -> true).board();
        left = user.find(BoardView.class, Component::isFocusOwner);
        user.waitUntil(
                "the round runs",
                () -> left.game().getTally().steps() > 0 && !left.game().isOver());
    }

    private static IntSummaryStatistics columnsOf(BoardView board) {
        return board.game().getFallingBrick().orElseThrow().getCells().stream()
                .mapToInt(Cell::x)
                .summaryStatistics();
    }

    private static void topOut(User user, Supplier<TetrisGame> game, int key) {
        while (!user.ask(() -> game.get().isOver())) {
            user.press(key);
        }
    }

    @WindowTest
    void twoPlayersShareOneKeyboard(User user) throws IOException {
        open(
                user,
                "{'firstTo': 2, 'player1.name': '<html>Left', 'player2.name': 'Right', 'das': 500, 'arr': 200, 'player2.das': 0, 'player2.arr': 0}");
        user.click("Two players");
        user.see("No earlier matches.");
        user.press(VK_ENTER);
        awaitRound(user);
        user.keyDown(VK_A);
        user.keyDown(VK_RIGHT);
        user.waitUntil("the right piece is at the wall", () -> columnsOf(right).getMax() == 9);
        assertThat(user.ask(() -> columnsOf(left).getMin()))
                .as("each has their own handling")
                .isBetween(1, 3);
        user.waitUntil(
                "the left piece is at its wall too", () -> columnsOf(left).getMin() == 0);
        user.keyUp(VK_A);
        user.keyUp(VK_RIGHT);
        user.press(VK_C, VK_N, VK_R);
        assertThat(user.ask(() -> List.of(
                        left.game().getHeld().isPresent(),
                        right.game().getHeld().isPresent())))
                .containsExactly(true, false);
        finishTheMatchAndFindItInTheHistory(user);
    }

    private void finishTheMatchAndFindItInTheHistory(User user) {
        topOut(user, right::game, VK_ENTER);
        user.press(VK_ENTER, VK_SPACE, VK_ENTER);
        user.see("<html>Left wins the round");
        user.press(VK_ENTER);
        awaitRound(user);
        topOut(user, right::game, VK_ENTER);
        user.see("<html>Left wins the match!");
        user.see("Matches so far: <html>Left 1 – 0 Right");
        user.click("Review");
        user.see("Right");
        user.press(VK_ESCAPE);
        user.see("Rematch");
        user.press(VK_R);
        awaitRound(user);
        user.press(VK_SPACE);
        for (int key : List.of(VK_N, VK_P)) {
            user.shortcut(key);
            user.see("Leave the match");
            user.click("Cancel");
        }
        user.see("Paused");
        user.shortcut(VK_G);
        user.click("Leave the match");
        user.shortcut(VK_J);
        user.see("3 games");
        user.see("<html>Left versus Right | Not finished");
        user.see("Matches 1 – 0");
        user.click("Watch");
        assertThat(user.find(RivalView.class, view -> true)
                        .getAccessibleContext()
                        .getAccessibleName())
                .isEqualTo("0 : 0 against Right");
    }

    @WindowTest
    void aSavedPositionReplacesTheMatchOnlyAfterAQuestion(User user) throws IOException {
        open(user, "{}");
        user.shortcut(VK_P);
        user.shortcut(VK_D);
        user.click("OK");
        user.see("Saved as");
        user.shortcut(VK_G);
        user.click("Two players");
        user.click("Start the match");
        awaitRound(user);
        user.press(VK_SPACE);

        user.shortcut(VK_B);
        user.click("Open");
        user.see("Leave the match");
        user.click("Cancel");
        assertThat(user.ask(left::isShowing)).isTrue();

        user.shortcut(VK_B);
        user.click("Open");
        user.click("Leave the match");
        TetrisDisplay practice = user.find(TetrisDisplay.class, Component::isFocusOwner);
        assertThat(user.ask(() -> practice.getGame().getSetup().mode())).isEqualTo(Mode.PRACTICE);
        assertThat(user.ask(left::isShowing)).isFalse();
    }

    @WindowTest
    void keysAndTwoGamepadsEachMoveOnlyTheirOwnBoard(User user) throws Exception {
        open(user, "{'friendRules': 'classic', 'player1.device': 'solo_keys', 'player2.device': 'pad_2'}");
        user.idle(400);
        try (VirtualPad first = new VirtualPad();
                VirtualPad second = new VirtualPad()) {
            user.click("Two players");
            user.click("Start the match");
            awaitRound(user);
            first.press(PadButton.UP);
            second.press(PadButton.UP);
            user.press(VK_LEFT);
            user.waitUntil(
                    "the second pad has dropped a brick",
                    () -> right.game().getTally().bricks() == 1);
            assertThat(user.ask(() -> List.of(left.game().getTally().bricks(), (int)
                            left.game().getTally().keys())))
                    .containsExactly(0, 1);
            first.release(PadButton.UP);
            second.release(PadButton.UP);
            second.press(PadButton.START);
            second.release(PadButton.START);
            user.see("Paused");
            user.click("Leave");
            user.click("Leave the match");

            user.ask(() -> choose(user, "Left player plays with", "Gamepad 2"));
            user.see("Both players have the same gamepad.");
            user.ask(() -> choose(user, "Left player plays with", "Gamepad 1"));
            user.click("Start the match");
            awaitRound(user);
            first.press(PadButton.UP);
            user.waitUntil(
                    "the first pad has dropped a brick",
                    () -> left.game().getTally().bricks() == 1);
            assertThat(user.ask(() -> right.game().getTally().keys())).isZero();
        }
        user.see("Paused");
    }

    private static boolean choose(User user, String name, String item) {
        Deque<Component> parts = new ArrayDeque<>(List.of(SwingUtilities.getWindowAncestor(user.focusOwner())));
        while (!(parts.peek() instanceof JComboBox<?> box
                && name.equals(box.getAccessibleContext().getAccessibleName()))) {
            parts.addAll(List.of(((Container) parts.remove()).getComponents()));
        }
        box.setSelectedItem(item);
        return true;
    }

    @WindowTest
    void aHostedMatchSurvivesADroppedConnection(User user) throws Exception {
        open(user, "{'firstTo': 1, 'hostAddress': '127.0.0.1', 'hostPort': 0}");
        user.click("Network");
        user.click("Host");
        Address at =
                Address.parse(user.find(JLabel.class, label -> label.getText().startsWith("127.0.0.1:"))
                        .getText());
        Code code = new Code(user.find(JLabel.class, label -> label.getText().matches("[A-Z2-9]{6}"))
                .getText());
        try (Proxy proxy = new Proxy(at.port(), 100, 0, 1)) {
            try (Partner guest = new Partner(Lobby.join(proxy.address(), code, "Guest", Lobby.PATIENCE))) {
                user.see("Guest is ready.");
                user.press(VK_ENTER);
                awaitRound(user);
                user.press(VK_SPACE);
                proxy.setBlocked(true);
                user.see("The connection has dropped");
                user.press(VK_SPACE, VK_ENTER, VK_ESCAPE);
                proxy.setBlocked(false);
                guest.giveUp();
                user.see("You win the match!");
                assertThat(guest.rounds().get(0).otherSide().game().getTally().bricks())
                        .isEqualTo(1);
            }
            user.see("Guest has left the match.");
            Loopback.awaitNotListening(at.port());
        }
    }

    @WindowTest
    void joiningNamesAWrongCodeAndLeavingTellsTheHost(User user) throws Exception {
        Lobby lobby = Loopback.host(Loopback.terms(RuleSet.LEAGUE, 3, 1), Lobby.PATIENCE);
        try (Partner host = new Partner(lobby)) {
            user.open(TetrisWindow::new);
            user.click("Network");
            user.paste(lobby.addresses().get(0).toString());
            user.press(VK_ENTER);
            user.paste("K7PM3");
            user.press(VK_ENTER);
            user.see("That is not the code");
            user.press(VK_ESCAPE);
            user.click("Code");
            user.paste("x");
            user.press(VK_ENTER);
            user.see("League rules, first to 3");
            user.press(VK_ENTER);
            awaitRound(user);
            user.press(VK_SPACE);
            user.quit();
            Loopback.until("the host has kept the round", () -> host.rounds().size() == 1);
            assertThat(lobby.match().orElseThrow().news()).isEqualTo("Player has left the match.");
            user.open(TetrisWindow::new);
            user.click("History");
            user.see("Player versus Host");
        }
    }

    @WindowTest
    void aChallengeIsCopiedPastedAndRacedAgainstItsGhost(User user) throws Exception {
        TetrisDisplay display = user.open(TetrisWindow::new).getDisplay();
        user.press(VK_ENTER);
        topOut(user, display::getGame, VK_SPACE);
        TetrisGame first = user.ask(display::getGame);
        user.click("Challenge a friend");
        user.see("The challenge is on the clipboard");
        user.click("Home");
        user.shortcut(KeyEvent.VK_V);
        user.see("A challenge in Classic");
        user.press(VK_ENTER);
        user.waitUntil("the challenge runs", () -> display.getGame() != first && display.isFocusOwner());
        assertThat(user.ask(display::getGame).getSetup()).isEqualTo(first.getSetup());
        topOut(user, display::getGame, VK_SPACE);
        user.see("A tie with the challenge");

        Path file = user.home().resolveSibling("friend.wpgame");
        TetrisGame friends = new TetrisGame(Setup.of(Mode.SPRINT20, 4));
        Stacker.play(friends, 200, 6);
        SaveFile.write(file, SavedGame.of(friends));
        user.click("Home");
        user.click("Challenge");
        user.click("Race a saved game…");
        user.chooseFile(file);
        BoardView ghost = user.find(RivalView.class, Component::isShowing).board();
        user.waitUntil("the ghost plays", () -> ghost.game().getTally().bricks() > 1);
        assertThat(user.ask(() -> ghost.game().getTally().steps()
                        - display.getGame().getTally().steps()))
                .isZero();
        assertThat(user.ask(display::getGame).getSetup()).isEqualTo(friends.getSetup());
        topOut(user, display::getGame, VK_SPACE);
        user.see("To beat: " + GameTime.exact(friends.getTally().steps()));
        user.press(VK_R);
        user.waitUntil(
                "the ghost starts again",
                () -> !display.getGame().isOver() && ghost.game().getTally().bricks() == 0);
    }

    /** Every socket of java.net comes from these factories, and {@code LayersTest} keeps the program from using other kinds. */
    @WindowTest
    @SuppressWarnings("deprecation")
    void noSocketOpensUntilThePlayerHostsOrJoins(User user) throws IOException {
        AtomicInteger sockets = new AtomicInteger();
        SocketImplFactory refusing = () -> {
            sockets.incrementAndGet();
            throw new IllegalStateException("This test allows no socket");
        };
        Socket.setSocketImplFactory(refusing);
        ServerSocket.setSocketFactory(refusing);
        Loopback.hostOnlyHere(user.home());
        user.open(() -> new TetrisWindow(Launches.withFaceUp(user.home())));
        for (String tile :
                "Classic,FaceUp,Sprint,Versus,Two players,Challenge,Watch the bot,Lessons,Coach,Openers,Perfect clears,Practice,Import,History,Progress,Leaderboard,Settings,Help,Network"
                        .split(",")) {
            user.shortcut(VK_G);
            user.click(tile);
            user.press(tile.equals("Network") ? VK_LEFT : VK_ENTER);
            assertThat(internetSockets()).as(tile).isEmpty();
        }
        assertThat(sockets).hasValue(0);
        assertThatThrownBy(() -> Loopback.host(Loopback.terms(RuleSet.MODERN, 1, 1), Lobby.PATIENCE))
                .hasMessageContaining("no socket");
        assertThat(sockets).as("hosting is noticed").hasValue(1);
    }

    /** Asks Linux for this process's TCP and UDP sockets, which also covers the native libraries. */
    private static List<String> internetSockets() throws IOException {
        Set<String> inodes = new HashSet<>();
        for (String table : List.of("tcp", "tcp6", "udp", "udp6")) {
            Path file = Path.of("/proc/self/net", table);
            if (Files.exists(file)) {
                Files.readAllLines(file)
                        .forEach(line -> inodes.add("socket:[" + line.strip().split("\\s+")[9] + "]"));
            }
        }
        List<String> open = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("/proc/self/fd"))) {
            for (Path file : files.toList()) {
                catchThrowable(() -> open.add(Files.readSymbolicLink(file).toString()));
            }
        }
        assertThat(open).as("the connection to the X server").anyMatch(name -> name.startsWith("socket:"));
        return open.stream().filter(inodes::contains).toList();
    }
}
