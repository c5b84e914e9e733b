package wellplayed.tetris.ui.friend;

import java.awt.BorderLayout;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.Timer;
import wellplayed.tetris.friend.FriendMatch;
import wellplayed.tetris.friend.Phase;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.StepClock;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tetris.ui.friend.FriendScreens.Context;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.PadKeys;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** Plays a {@link FriendMatch}: both boards side by side, and a sheet whenever the games stand still. */
final class FriendScreen implements Screen {
    /** A result waits until no move has been pressed for this long, so that a hurried key cannot dismiss it. */
    private static final Duration QUIET = Duration.ofMillis(800);

    private final Context context;
    private final Navigator navigator;
    private final FriendMatch match;
    private final BoardView board;
    private final RivalView friendsView;
    private final JPanel view;
    private final MatchSheets sheets;
    private final List<Hands> players = new ArrayList<>();
    private final StepClock clock = new StepClock(System::nanoTime);
    private final Timer timer = new Timer(StepClock.POLL_MILLIS, event -> playDueSteps());
    private Optional<Phase> shown = Optional.empty();
    private Optional<Sheet> sheet = Optional.empty();
    private long quietSince = System.nanoTime() - QUIET.toNanos();

    /** {@code devices} has what each person at this screen plays with: two of them, or one for a match over the network. */
    FriendScreen(Context context, FriendMatch match, List<Device> devices) {
        this.context = context;
        this.match = match;
        navigator = context.navigator();
        board = new BoardView(context.tiles(), true);
        friendsView = new RivalView(board.painter());
        view = Widgets.focusing(board, board);
        view.add(friendsView, BorderLayout.EAST);
        sheets = new MatchSheets(context, match);
        context.addSounds().accept(board.painter());
        players.add(new Hands(match, match::game, board, devices.get(0), clock, this::playDueSteps));
        if (devices.size() > 1) {
            context.addSounds().accept(friendsView.board().painter());
            players.add(new Hands(
                    match, match::friendsGame, friendsView.board(), devices.get(1), clock, this::playDueSteps));
            PadKeys.setApart(board);
        }
        listenToKeys();
        Stage.keepClear(view, board::areaLeftOfTheWell);
    }

    private void listenToKeys() {
        GameKeys.prepare(board);
        board.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                players.forEach(player -> player.take(event));
                quietSince = event.isConsumed() ? System.nanoTime() : quietSince;
            }

            @Override
            public void keyReleased(KeyEvent event) {
                players.forEach(player -> player.take(event));
            }
        });
        Widgets.onFocusLost(board, event -> players.forEach(player -> player.letGo(event)));
    }

    @Override
    public JComponent view() {
        return view;
    }

    @Override
    public void onShow() {
        IntStream.range(0, players.size()).forEach(i -> players.get(i).apply(context.settings(), i + 1));
        shown = Optional.empty();
        timer.start();
        followPhase();
    }

    @Override
    public void onRemoved() {
        match.quit();
        timer.stop();
    }

    /** Plays the steps that are due and takes the friend's messages. It goes on doing so while another screen is in front. */
    private void playDueSteps() {
        match.update();
        followPhase();
        for (int due = clock.takeDueSteps(); due > 0 && match.phase() == Phase.PLAYING; due--) {
            players.forEach(Hands::step);
            match.update();
            friendsView.showGame(match.friendsGame());
        }
    }

    private void followPhase() {
        if (match.phase() == Phase.PLAYING && (navigator.front() != this || !navigator.isUncovered())) {
            match.setPaused(true);
        }
        sheets.showNews();
        Phase phase = match.phase();
        if (navigator.front() != this || !navigator.isUncovered() || shown.equals(Optional.of(phase))) {
            return;
        }
        boolean isResult = phase == Phase.ROUND_OVER || phase == Phase.ENDED;
        if (isResult && shown.equals(Optional.of(Phase.PLAYING))) {
            quietSince = System.nanoTime();
            shown = Optional.empty();
            showBoards();
        }
        if (!isResult || System.nanoTime() - quietSince > QUIET.toNanos()) {
            show(phase);
        }
    }

    private void show(Phase phase) {
        shown = Optional.of(phase);
        showBoards();
        sheet.ifPresent(Sheet::close);
        sheet = sheets.of(phase);
        sheet.ifPresent(navigator::openOwn);
        if (phase == Phase.PLAYING) {
            clock.restart();
            players.forEach(Hands::countDown);
        }
    }

    private void showBoards() {
        board.show(match.game());
        friendsView.showMatch(match.score());
    }

    /** The keys for a new game or a restart lie too near to the players' hands to act in the middle of a round. */
    @Override
    public boolean handle(Control control) {
        boolean isResult = shown.equals(Optional.of(Phase.ROUND_OVER));
        if (control == Control.PAUSE) {
            match.setPaused(match.phase() != Phase.PAUSED);
        } else if (control == Control.RESTART && isResult) {
            match.goOn();
        } else if (control == Control.REVIEW && (isResult || match.phase() == Phase.ENDED)) {
            sheets.review();
        }
        return control != Control.MUTE && control != Control.FULL_SCREEN;
    }

    @Override
    public Optional<TetrisGame> shownGame() {
        return Optional.of(match.game());
    }

    @Override
    public Optional<Attempt> wholeGame() {
        return Optional.of(match.round());
    }
}
