package wellplayed.tetris.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.GameEvent.Signal;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.play.KeyController.Countdown;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Spin;

class SoundTest {
    private static final int MILLISECOND = Mixer.SAMPLE_RATE / 1000;

    private final TetrisGame game = new TetrisGame();

    private Sound soundOf(GameEvent event) {
        return Sound.of(event, game).orElseThrow();
    }

    private static GameEvent drop(int rows) {
        return new GameEvent.Dropped(Shape.T.newBrick(0, 0), rows);
    }

    private static GameEvent lock(Clear clear) {
        return new GameEvent.Locked(Shape.T.newBrick(0, 0), List.of(), clear, 0, 0);
    }

    /** Returns the sum of some sounds that start together, before the mixer compresses it. */
    private static double[] samples(Sound... sounds) {
        double[] samples = new double[2 * Mixer.SAMPLE_RATE];
        Stream.of(sounds).flatMap(sound -> sound.notes().stream()).forEach(note -> note.addTo(samples));
        int length = samples.length;
        while (samples[length - 1] == 0) {
            length--;
        }
        return Arrays.copyOf(samples, length);
    }

    private static double peak(double[] samples) {
        return DoubleStream.of(samples).map(Math::abs).max().orElseThrow();
    }

    /** Returns the semitone above C5 that is strongest in the second half of a sound, where it has mellowed. */
    private static int pitch(double[] samples) {
        return IntStream.rangeClosed(-12, 30)
                .boxed()
                .max(Comparator.comparingDouble(semitone -> strength(samples, 523.25 * Math.pow(2, semitone / 12.0))))
                .orElseThrow();
    }

    private static double strength(double[] samples, double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = samples.length / 2; i < samples.length; i++) {
            double phase = 2 * Math.PI * hertz * i / Mixer.SAMPLE_RATE;
            real += samples[i] * Math.cos(phase);
            imaginary += samples[i] * Math.sin(phase);
        }
        return Math.hypot(real, imaginary);
    }

    @ParameterizedTest
    @CsvSource({
        "0, NONE, false, LOCK", "1, NONE, false, SINGLE", "2, NONE, false, DOUBLE", "3, NONE, false, TRIPLE",
        "4, NONE, false, TETRIS", "0, MINI, false, SPIN", "2, FULL, false, SPIN_CLEAR", "2, FULL, true, PERFECT"
    })
    void aLockSoundsLikeWhatItAchieved(int lines, Spin spin, boolean perfect, Tune tune) {
        assertThat(soundOf(lock(new Clear(lines, spin, false, 0, perfect))).tune())
                .isEqualTo(tune);
    }

    @Test
    void everyOtherEventHasItsTune() {
        assertThat(Stream.of(Signal.SHIFTED, Signal.TURNED, Signal.HELD, Signal.LEVEL_RAISED)
                        .map(this::soundOf))
                .map(Sound::tune)
                .containsExactly(Tune.MOVE, Tune.TURN, Tune.HOLD, Tune.LEVEL);
        assertThat(Stream.of(drop(5), new GameEvent.Sent(2), new GameEvent.Attacked(2), new GameEvent.Raised(2)))
                .map(event -> soundOf(event).tune())
                .containsExactly(Tune.DROP, Tune.SENT, Tune.ATTACKED, Tune.RAISED);
        assertThat(Stream.of(new Countdown(1), new Countdown(0), Cue.DANGER, Cue.NEW_BEST, Cue.SOLVED))
                .map(event -> soundOf(event).tune())
                .containsExactly(Tune.COUNT, Tune.GO, Tune.DANGER, Tune.NEW_BEST, Tune.SOLVED);
        assertThat(Sound.of(Signal.STARTED, game)).isEmpty();
        assertThat(Sound.of(new GameEvent.Edited(TetrisGame.UP), game)).isEmpty();
    }

    @Test
    void anEndSoundsLikeHowItWent() {
        assertThat(soundOf(Signal.ENDED).tune()).isEqualTo(Tune.FINISH);
        while (!game.isOver()) {
            game.makeMove(TetrisGame.HARD_DROP);
        }
        assertThat(soundOf(Signal.ENDED).tune()).isEqualTo(Tune.GAME_OVER);
    }

    @ParameterizedTest
    @EnumSource
    void aTuneIsAudibleAndShortAndBeginsAndEndsInSilence(Tune tune) {
        double[] samples = samples(new Sound(tune));
        assertThat(peak(samples)).isBetween(0.03, 0.5);
        assertThat(samples.length).isLessThan(1500 * MILLISECOND);
        assertThat(DoubleStream.of(samples).dropWhile(sample -> sample == 0).limit(2))
                .allMatch(sample -> Math.abs(sample) < 0.002);
        assertThat(peak(Arrays.copyOfRange(samples, samples.length - MILLISECOND, samples.length)))
                .isLessThan(0.001);
        assertThat(DoubleStream.of(samples).average().orElseThrow()).isCloseTo(0, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"MOVE, 40, 0.08", "TURN, 60, 0.08", "HOLD, 150, 0.15", "LOCK, 80, 0.2", "DROP, 170, 0.4"})
    void aFrequentTuneIsBriefAndQuiet(Tune tune, int millis, double loudest) {
        double[] samples = samples(new Sound(tune));
        assertThat(samples.length).isLessThan(millis * MILLISECOND);
        assertThat(peak(samples)).isLessThan(loudest);
    }

    @Test
    void aComboClimbsAMajorScaleAndStaysAtItsTop() {
        assertThat(IntStream.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 500)
                        .map(combo -> pitch(samples(Sound.of(new Clear(1, Spin.NONE, false, combo, false))))))
                .containsExactly(0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 16, 16);
    }

    @Test
    void backToBackAddsItsSparkle() {
        assertThat(samples(Sound.of(new Clear(4, Spin.NONE, true, 0, false))))
                .isEqualTo(samples(new Sound(Tune.TETRIS), new Sound(Tune.BACK_TO_BACK)));
    }

    @Test
    void moreRowsAreLouderUpToALimit() {
        List<IntFunction<GameEvent>> events =
                List.of(rows -> drop(3 * rows), GameEvent.Sent::new, GameEvent.Attacked::new, GameEvent.Raised::new);
        for (IntFunction<GameEvent> event : events) {
            IntFunction<Double> loudness = rows -> peak(samples(soundOf(event.apply(rows))));
            assertThat(loudness.apply(3)).isStrictlyBetween(loudness.apply(1), loudness.apply(6));
            assertThat(loudness.apply(100)).isEqualTo(loudness.apply(6));
        }
    }

    @Test
    void theBusiestMomentOfAGameStaysBelowFullScaleEvenBeforeCompression() {
        for (int combo = 0; combo < 10; combo++) {
            Sound clear = Sound.of(new Clear(4, Spin.NONE, true, combo, true));
            assertThat(peak(samples(soundOf(drop(20)), clear, new Sound(Tune.SENT), new Sound(Tune.LEVEL))))
                    .isLessThan(0.8);
        }
    }
}
