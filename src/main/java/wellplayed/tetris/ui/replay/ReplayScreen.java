package wellplayed.tetris.ui.replay;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.friend.Challenge;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.RivalView;
import wellplayed.tetris.ui.board.SeatRunner;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Pairing;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/** Plays back a recorded game, with seeking and a choice of speeds. */
public final class ReplayScreen extends TitledScreen {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    /** A key stays highlighted for this many steps after its move, which is about the DAS delay. */
    private static final int LIT_STEPS = 10;

    private final Routes routes;
    private final Replays replays;

    /** The replay that the controls move. Any other one follows it. */
    private final Replay replay;

    private final BoardView board;
    private final RivalView rivalView;
    private final SeatRunner runner;
    private final SeekBar seekBar;
    private final JButton playButton = Widgets.tool("replay.pause", this::togglePlay);
    private final JLabel time = Widgets.label("", "");
    private final JPanel speeds = Widgets.segments(SPEEDS, 1.0, ReplayScreen::nameOf, chosen -> speed = chosen);
    private final Map<Control, JLabel> keys = new EnumMap<>(Control.class);
    private double speed = 1;
    private double stepsDue;

    /** {@code practise} gets the position that the player chooses to play from. */
    public ReplayScreen(
            Navigator navigator, Routes routes, Replays replays, BoardView board, Consumer<PracticePosition> practise) {
        super(navigator, replays.title());
        this.routes = routes;
        this.replays = replays;
        this.board = board;
        replay = replays.leading();
        runner = new SeatRunner(board);
        rivalView = new RivalView(board.painter());
        replays.whole().match().ifPresent(rivalView::showMatch);
        replays.pairing().ifPresent(pair -> rivalView.showPlayers(pair.player(), pair.rival(), pair.rivalGame()));
        seekBar = new SeekBar(replay, step -> {
            replay.seekStep(step);
            update();
        });
        JButton race = Widgets.button(Text.get("challenge.race"), () -> routes.race(replays.whole()));
        race.setToolTipText(Text.get("challenge.race.tip"));
        race.setVisible(Challenge.hasGhost(replays.whole()));
        setTools(
                race,
                Widgets.button(Text.get("review.title"), this::review),
                Widgets.button(
                        Text.get("replay.chart"),
                        () -> routes.chart(SavedGame.of(replays.whole().game()))),
                Widgets.primaryButton(
                        Text.get("replay.takeOver"),
                        () -> practise.accept(PracticePosition.of(replays.own().game()))));
        JPanel boards = Widgets.clear(new BorderLayout());
        boards.add(board);
        boards.add(rivalView, BorderLayout.EAST);
        setContent(Widgets.footed(0, boards, controls()));
        setFirstFocus(seekBar);
        bindKeys();
        togglePlay();
    }

    /** Returns the name of a game's mode. That of an imported game is the one that TETR.IO uses. */
    public static String titleOf(TetrisGame game) {
        Mode mode = game.getSetup().mode();
        return game.getTally().isImported()
                ? Text.get("import.replayTitle", Text.of("import.kind", ImportedReplay.Kind.of(mode)))
                : Text.of("mode", mode);
    }

    private void review() {
        routes.review(replays.whole(), replays.title());
    }

    private JComponent controls() {
        JPanel keyLights = Widgets.clear(new FlowLayout(FlowLayout.CENTER, UIScale.scale(Widgets.GAP), 0));
        for (Control control : Control.values()) {
            if (control.isMove() && control != Control.FASTER) {
                keys.put(control, Widgets.label(Text.of("control", control), "muted"));
            }
        }
        keys.values().forEach(keyLights::add);
        JPanel transport = Widgets.line(
                Widgets.tool("replay.brickBack", () -> stopAt(replay::previousBrick)),
                Widgets.named(Widgets.tool("replay.stepBack", this::stepBack), Text.get("replay.stepBack.name")),
                playButton,
                Widgets.named(
                        Widgets.tool("replay.stepOn", () -> stopAt(replay::step)), Text.get("replay.stepOn.name")),
                Widgets.tool("replay.brickOn", () -> stopAt(replay::nextBrick)));
        return Widgets.column(2, keyLights, Widgets.spread(seekBar, time), Widgets.spread(transport, speeds));
    }

    private void bindKeys() {
        Keys.bind(view(), "COMMA", this::stepBack);
        Keys.bind(view(), "PERIOD", () -> stopAt(replay::step));
        Keys.bindFocused(seekBar, "SPACE", this::togglePlay);
        Keys.bindFocused(seekBar, "ENTER", this::togglePlay);
        Keys.bindFocused(seekBar, "LEFT", () -> stopAt(replay::previousBrick));
        Keys.bindFocused(seekBar, "RIGHT", () -> stopAt(replay::nextBrick));
        Keys.bindFocused(seekBar, "UP", () -> changeSpeed(1));
        Keys.bindFocused(seekBar, "DOWN", () -> changeSpeed(-1));
    }

    @Override
    public void onLeave() {
        stopAt(() -> {});
    }

    @Override
    public boolean handle(Control control) {
        if (control == Control.REVIEW) {
            review();
        }
        return control == Control.REVIEW;
    }

    @Override
    public Optional<TetrisGame> shownGame() {
        return Optional.of(replays.own().game());
    }

    @Override
    public Optional<Attempt> wholeGame() {
        return Optional.of(replays.whole());
    }

    private void changeSpeed(int by) {
        int chosen = Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed) + by));
        ((JButton) speeds.getComponent(chosen)).doClick(0);
    }

    private void togglePlay() {
        if (runner.isRunning()) {
            runner.stop();
        } else {
            if (replay.isAtEnd()) {
                replay.seekStep(0);
            }
            runner.run(new Seat.Simple(replay.game(), game -> advance()));
        }
        update();
    }

    /** Plays as many of the replay's steps as the speed asks for in one step of real time. */
    private void advance() {
        for (stepsDue += speed; stepsDue >= 1; stepsDue--) {
            replay.step();
        }
        if (replay.isAtEnd()) {
            runner.stop();
        }
        update();
    }

    private void stepBack() {
        stopAt(() -> replay.seekStep(replay.time() - 1));
    }

    private void stopAt(Runnable move) {
        runner.stop();
        move.run();
        update();
    }

    private void update() {
        board.show(follow(replays.own()));
        replays.rival().map(this::follow).ifPresent(rivalView::showGame);
        seekBar.follow(replay.time());
        time.setText(Text.get("replay.time", GameTime.seconds(replay.time()), GameTime.seconds(replay.steps())));
        playButton.setText(Text.get(runner.isRunning() ? "replay.pause" : "replay.play"));
        keys.forEach((key, label) ->
                Widgets.styled(label, replays.own().wasMade(key.move(), LIT_STEPS) ? "lit" : "unlit"));
    }

    /** Brings a side's replay to the step of the leading one, because both games of a round advance together. */
    private TetrisGame follow(Replay side) {
        if (side != replay && (side.time() > replay.time() || replay.time() == 0)) {
            side.seekStep(replay.time());
        }
        while (!side.isAtEnd() && (side.time() < replay.time() || replay.isAtEnd())) {
            side.step();
        }
        return side.game();
    }

    private static String nameOf(double speed) {
        return speed < 1 ? Text.get("replay.slow", Math.round(1 / speed)) : Text.get("replay.fast", Math.round(speed));
    }

    /** A game and the replays of both its sides. Creating them plays each game, so do it in the background. */
    public record Replays(Attempt whole, Replay own, Optional<Replay> rival, Optional<Pairing> pairing) {
        public static Replays of(Attempt game, Optional<Pairing> pairing) {
            Optional<TetrisGame> rivalGame =
                    game.match().map(Match::rivalGame).or(() -> pairing.flatMap(Pairing::rivalGame));
            return new Replays(game, new Replay(game.game()), rivalGame.map(Replay::new), pairing);
        }

        /** Returns the player's own replay, unless a friend has played on after it, as one may in a round of classic. */
        Replay leading() {
            return rival.filter(other -> !whole.game().getSetup().mode().hasRival() && other.steps() > own.steps())
                    .orElse(own);
        }

        String title() {
            return pairing.map(pair -> Text.get("match.side", pair.player(), pair.round()))
                    .or(() -> whole.friends().map(both -> Text.get("match.between", both.player(), both.friend())))
                    .orElseGet(() -> titleOf(whole.game()));
        }
    }

    /** A slider over a replay's steps, with a mark at each clear. More lines make a taller mark. */
    private static final class SeekBar extends JSlider {
        private static final int HEIGHT = 34;
        private static final int THUMB = 9;
        private static final double MARK_PER_LINE = 2.5;

        private final List<Replay.Mark> clears;
        private boolean following;

        SeekBar(Replay replay, IntConsumer onSeek) {
            super(0, (int) replay.steps() + 1, 0); // The extra step covers the moves after the last tick.
            clears = replay.marks().stream().filter(mark -> mark.lines() > 0).toList();
            Widgets.named(this, Text.get("replay.seek"));
            setPreferredSize(new Dimension(0, UIScale.scale(HEIGHT)));
            addChangeListener(event -> {
                if (!following) {
                    onSeek.accept(getValue());
                }
            });
        }

        /** Shows where the replay is, without seeking. */
        void follow(long step) {
            if (!getValueIsAdjusting()) {
                following = true;
                setValue((int) step);
                following = false;
            }
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            Palette colors = Theme.colors();
            try (Pen pen = new Pen(graphics)) {
                double margin = pen.pixels(THUMB);
                double width = pen.sizeOf(this).width - 2 * margin;
                int base = (int) pen.pixels(MARK_PER_LINE * Clear.MOST_LINES);
                for (Replay.Mark clear : clears) {
                    int height = (int) pen.pixels(MARK_PER_LINE * Math.min(clear.lines(), Clear.MOST_LINES));
                    int x = (int) (margin + width * clear.step() / getMaximum());
                    Color color = clear.lines() >= Clear.MOST_LINES ? colors.accent() : colors.muted();
                    pen.fill(color, x, base - height, (int) pen.pixels(2), height);
                }
            }
        }
    }
}
