package wellplayed.tetris.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.store.Settings;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Controller;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.play.Replay;
import wellplayed.theme.Keys;
import wellplayed.theme.Page;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** Plays a game back, at any speed and from any place. */
final class ReplayViewer {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

    /** How long a key stays lit after its move: about the wait before a held shift repeats. */
    private static final int LIT_STEPS = 10;

    private final Replay replay;
    private final Optional<Replay> rivalReplay;
    private final RivalView rivalView = new RivalView();
    private final TetrisDisplay display;
    private final SeekBar seekBar;
    private final JButton playButton = control("replay.pause", this::togglePlay);
    private final JLabel time = Widgets.label("", "");
    private final JPanel speeds = Widgets.segments(SPEEDS, 1.0, ReplayViewer::nameOf, chosen -> speed = chosen);
    private final Map<Control, JLabel> keys = new EnumMap<>(Control.class);
    private double speed = 1;
    private double stepsOwed;

    ReplayViewer(Replay replay, Optional<Match> match, Settings settings) {
        this.replay = replay;
        rivalReplay = match.map(Match::rivalGame).map(Replay::new);
        match.ifPresent(shown -> rivalView.show(shown, settings));
        rivalView.setVisible(match.isPresent());
        display = new TetrisDisplay(replay.game());
        display.apply(settings);
        display.scene().setLegend(rules -> List.of(), false);
        display.setDriver(new Playback());
        seekBar = new SeekBar(replay, step -> seek(() -> replay.seekStep(step)));
        Arrays.stream(Control.values())
                .filter(control -> control.isMove() && control != Control.FASTER)
                .forEach(control -> keys.put(control, Widgets.label(Text.of("control", control), "muted")));
        update();
    }

    TetrisDisplay display() {
        return display;
    }

    /** Makes the screen. {@code takeOver} is handed the game at the place that is shown. */
    JComponent screen(Consumer<TetrisGame> takeOver, Runnable chart, Runnable review, Runnable back) {
        JPanel transport = Widgets.line(
                control("replay.brickBack", () -> stopAt(replay::previousBrick)),
                Widgets.named(control("replay.stepBack", this::stepBack), Text.get("replay.stepBack.name")),
                playButton,
                Widgets.named(control("replay.stepOn", () -> stopAt(replay::playStep)), Text.get("replay.stepOn.name")),
                control("replay.brickOn", () -> stopAt(replay::nextBrick)));
        JPanel content = Widgets.clear(new BorderLayout());
        content.add(
                Widgets.spread(
                        Widgets.line(
                                Widgets.button(Text.get("button.back"), back),
                                Widgets.label(
                                        Text.of("mode", replay.game().getSetup().mode()), "heading")),
                        Widgets.line(
                                Widgets.button(Text.get("review.title"), review),
                                Widgets.button(Text.get("replay.chart"), chart),
                                Widgets.primaryButton(
                                        Text.get("replay.takeOver"), () -> takeOver.accept(replay.game())))),
                BorderLayout.NORTH);
        content.add(display);
        content.add(rivalView, BorderLayout.EAST);
        JPanel lights = Widgets.clear(new FlowLayout(FlowLayout.CENTER, UIScale.scale(Widgets.GAP), 0));
        keys.values().forEach(lights::add);
        content.add(
                Widgets.column(2, lights, Widgets.spread(seekBar, time), Widgets.spread(transport, speeds)),
                BorderLayout.SOUTH);
        Page page = new Page(content, () -> seekBar);
        bindKeys(page, back);
        return page;
    }

    private void bindKeys(Page page, Runnable back) {
        Keys.bind(page, "ESCAPE", back);
        Keys.bind(page, "COMMA", this::stepBack);
        Keys.bind(page, "PERIOD", () -> stopAt(replay::playStep));
        Map.<String, Runnable>of(
                        "SPACE", this::togglePlay,
                        "ENTER", this::togglePlay,
                        "LEFT", () -> stopAt(replay::previousBrick),
                        "RIGHT", () -> stopAt(replay::nextBrick),
                        "UP", () -> changeSpeed(1),
                        "DOWN", () -> changeSpeed(-1))
                .forEach((key, action) -> Keys.bind(seekBar, JComponent.WHEN_FOCUSED, key, action));
    }

    private void changeSpeed(int by) {
        int chosen = Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed) + by));
        ((JButton) speeds.getComponent(chosen)).doClick(0);
    }

    private void togglePlay() {
        if (!display.isPaused()) {
            display.freeze();
        } else {
            if (replay.isAtEnd()) {
                seek(() -> replay.seekStep(0));
            }
            display.setPaused(false);
        }
        update();
    }

    private void stepBack() {
        stopAt(() -> replay.seekStep(replay.step() - 1));
    }

    private void stopAt(Runnable move) {
        display.freeze();
        seek(move);
    }

    private void seek(Runnable move) {
        move.run();
        display.setGame(replay.game());
        update();
    }

    /** Both games have taken their steps together. */
    private void keepUp(Replay rival) {
        if (rival.step() > replay.step() || replay.step() == 0) {
            rival.seekStep(replay.step());
        }
        while (!rival.isAtEnd() && (rival.step() < replay.step() || replay.isAtEnd())) {
            rival.playStep();
        }
        rivalView.follow(rival.game());
    }

    private void update() {
        rivalReplay.ifPresent(this::keepUp);
        seekBar.follow(replay.step());
        time.setText(Text.get("replay.time", GameTime.seconds(replay.step()), GameTime.seconds(replay.steps())));
        playButton.setText(Text.get(display.isPaused() ? "replay.play" : "replay.pause"));
        keys.forEach(
                (control, label) -> Widgets.styled(label, replay.wasMade(control.move(), LIT_STEPS) ? "lit" : "unlit"));
    }

    private static JButton control(String key, Runnable action) {
        return Widgets.styled(Widgets.button(Text.get(key), action), "segment");
    }

    private static String nameOf(double speed) {
        return speed < 1 ? Text.get("replay.slow", Math.round(1 / speed)) : Text.get("replay.fast", Math.round(speed));
    }

    /** In each step of the clock, plays as many of the replay's as the speed asks for. */
    private final class Playback implements Controller {
        @Override
        public void act(TetrisGame game) {
            for (stepsOwed += speed; stepsOwed >= 1; stepsOwed--) {
                replay.playStep();
            }
        }

        /** Gravity and the ticks are in the replay already. */
        @Override
        public void step(TetrisGame game) {
            act(game);
            if (replay.isAtEnd()) {
                display.freeze();
                display.scene().effects().clear();
            }
            update();
        }
    }
}
