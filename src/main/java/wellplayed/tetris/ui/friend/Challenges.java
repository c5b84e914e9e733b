package wellplayed.tetris.ui.friend;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.frame.FileDialogs;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.friend.Challenge;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Overlay;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.play.Celebration;
import wellplayed.tetris.ui.play.PlayScreen;
import wellplayed.tetris.ui.play.ResultSheet;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Offers a friend's challenge, and shows its figure and its ghost for as long as the player's game has its bricks. */
public final class Challenges implements PlayScreen.Extension, Overlay {
    private final Navigator navigator;
    private final Session session;
    private final FileDialogs files;
    private final Runnable paste;
    private final Runnable copy;
    private final Consumer<Runnable> afterAsking;
    private final RivalView ghostView;
    private Optional<Challenge> challenge = Optional.empty();
    private Optional<Replay> ghost = Optional.empty();

    /**
     * Creates the extension.
     *
     * @param paste reads a challenge from the clipboard, which comes back through {@link #offer}
     * @param copy puts a challenge on the clipboard
     * @param afterAsking runs an action that leaves the screen in front, once the player has agreed to lose what it holds
     */
    public Challenges(
            Navigator navigator,
            Session session,
            PlayerBoard board,
            FileDialogs files,
            Runnable paste,
            Runnable copy,
            Consumer<Runnable> afterAsking) {
        this.navigator = navigator;
        this.session = session;
        this.files = files;
        this.paste = paste;
        this.copy = copy;
        this.afterAsking = afterAsking;
        ghostView = new RivalView(board.painter());
        board.painter().add(this);
        board.afterStep().accept(() -> ghost.ifPresent(this::step));
        session.addListener(event -> {
            if (event == GameEvent.Signal.STARTED) {
                begin(session.game());
            }
        });
    }

    static JButton copyButton(Runnable copy) {
        JButton button = Widgets.tool("challenge.copy", copy);
        button.setToolTipText(Text.get("challenge.copy.tip"));
        return button;
    }

    /** Says what a challenge is, and offers the two ways to take one. */
    public void introduce() {
        Sheet sheet = new Sheet(Text.get("home.challenge")).with(new Paragraph(Text.get("challenge.about"), ""));
        navigator
                .stage()
                .open(sheet.primary(Text.get("challenge.paste"), paste)
                        .button(Text.get("challenge.open"), () -> openGhost(Optional.empty()))
                        .button(Text.get("button.close"), sheet::close));
    }

    public void offer(Challenge offered) {
        Setup setup = offered.setup();
        Sheet sheet = new Sheet(Text.get("challenge.offer", Text.of("mode", setup.mode())))
                .asQuestion()
                .with(Widgets.label(Stat.rules(setup.rules()), "muted"))
                .with(Widgets.column(
                        0,
                        Widgets.label(offered.describeFigure(), "huge"),
                        Widgets.label(Text.get("challenge.toBeat"), "muted")))
                .with(new Paragraph(
                        Text.get(setup.mode().hasRival() ? "challenge.offer.versus" : "challenge.offer.text"), ""))
                .primary(Text.get("challenge.play"), () -> play(offered, Optional.empty()));
        if (!setup.mode().hasRival()) {
            sheet.button(Text.get("challenge.withGhost"), () -> openGhost(Optional.of(setup)));
        }
        navigator.stage().open(sheet.button(Text.get("button.cancel"), sheet::close));
    }

    private void openGhost(Optional<Setup> wanted) {
        files.open("games", List.of(SaveFile.EXTENSION), file -> {
            Consumer<Attempt> check = saved -> {
                if (wanted.filter(setup -> !setup.equals(saved.game().getSetup()))
                        .isPresent()) {
                    refuse(Text.get("error.challenge.otherGame"));
                } else {
                    race(saved);
                }
            };
            navigator
                    .tasks()
                    .compute(
                            () -> Attempt.of(SaveFile.read(file)),
                            check,
                            reason -> refuse(Text.get("file.cannotOpen", file, reason)));
        });
    }

    /** Starts a game with the bricks of another, which is replayed beside it. */
    public void race(Attempt saved) {
        if (Challenge.hasGhost(saved)) {
            navigator
                    .tasks()
                    .compute(() -> new Replay(saved.game()), replay -> play(Challenge.of(saved), Optional.of(replay)));
        } else {
            refuse(Text.get(Challenge.isPossible(saved.game()) ? "error.challenge.noGhost" : "error.challenge.unfit"));
        }
    }

    private void refuse(String reason) {
        navigator.stage().open(Sheet.message(Text.get("challenge.cannot"), reason));
    }

    private void play(Challenge taken, Optional<Replay> itsGhost) {
        afterAsking.accept(() -> {
            challenge = Optional.of(taken);
            ghost = itsGhost;
            session.playOneRound(taken.start());
        });
    }

    /** A restart keeps the bricks, and so the challenge. Any other game ends it. */
    private void begin(TetrisGame game) {
        challenge = challenge.filter(taken -> taken.setup().equals(game.getSetup()));
        ghost = ghost.filter(replay -> challenge.isPresent());
        ghost.ifPresentOrElse(
                replay -> {
                    replay.seekStep(game.getTally().steps());
                    ghostView.showPlayers(
                            Text.get("versus.you"), Text.get("challenge.ghost"), Optional.of(replay.game()));
                    ghostView.showGame(replay.game());
                },
                ghostView::hideMatch);
    }

    private void step(Replay replay) {
        replay.step();
        ghostView.showGame(replay.game());
    }

    @Override
    public void addTo(JPanel screen) {
        screen.add(ghostView, BorderLayout.EAST);
    }

    @Override
    public List<Stat> stats() {
        return challenge
                .map(taken -> List.of(new Stat(Text.get("challenge.toBeat"), taken.shortFigure())))
                .orElse(List.of());
    }

    @Override
    public boolean handle(Control control) {
        boolean isRetry = control == Control.RESTART && challenge.isPresent();
        if (isRetry) {
            retry();
        }
        return isRetry;
    }

    /** A challenge in versus is one round, so trying again never leads to a second. */
    private void retry() {
        play(challenge.orElseThrow(), ghost);
    }

    @Override
    public Optional<Sheet> result(ResultSheet parts) {
        return challenge.map(taken -> {
            int outcome = taken.compare(session.game());
            String title = outcome > 0 ? "challenge.beaten" : outcome == 0 ? "challenge.tied" : "challenge.missed";
            JComponent margin = Widgets.label(taken.describeMargin(session.game()), outcome > 0 ? "triumph" : "accent");
            return parts.withHomeButton(new Sheet(Text.get(title))
                    .with(outcome > 0 ? new Celebration(margin) : margin)
                    .with(ResultSheet.stats(Stat.ofResult(session.game())))
                    .primary(Text.get("challenge.again"), this::retry)
                    .button(parts.reviewButton())
                    .button(parts.replayButton()));
        });
    }

    @Override
    public Optional<JComponent> remark() {
        return Optional.<JComponent>of(Widgets.line(copyButton(copy)))
                .filter(button -> Challenge.isPossible(session.game()));
    }
}
