package wellplayed.tetris.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Scoring;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Pen;

/** The glossary's pictures must show what their terms mean. */
class GlossaryTest {
    /** Locks the piece of one of a term's scenes where it is shown, and returns what the engine calls that. */
    private static Clear clearOf(Term term, int index) {
        TetrisGame game = scene(term, index);
        List<Clear> clears = new ArrayList<>();
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked locked) {
                clears.add(locked.clear());
            }
        });
        game.makeMove(TetrisGame.HARD_DROP);
        return clears.get(0);
    }

    private static TetrisGame scene(Term term, int index) {
        return ((Scenes) term.picture()).scenes().get(index).play();
    }

    @Test
    void eachClearIsWhatItsTermSays() {
        assertThat(clearOf(Term.TETRIS, 0)).isEqualTo(new Clear(4, Spin.NONE, false, 0, false));
        assertThat(clearOf(Term.T_SPIN, 1)).isEqualTo(new Clear(2, Spin.FULL, false, 0, false));
        assertThat(clearOf(Term.T_SPIN_MINI, 1)).isEqualTo(new Clear(1, Spin.MINI, false, 0, false));
        assertThat(clearOf(Term.B2B, 1)).isEqualTo(new Clear(4, Spin.NONE, true, 1, false));
        assertThat(clearOf(Term.COMBO, 1).combo()).isOne();
        assertThat(clearOf(Term.PERFECT_CLEAR, 0).perfect()).isTrue();
        assertThat(attacksOf(RuleSet.MODERN.scoring(), clearOf(Term.ATTACK, 0))).containsExactly(4);
    }

    @Test
    void theLeagueExamplesAreTrue() {
        Scoring league = RuleSet.LEAGUE.scoring();
        assertThat(clearOf(Term.ALL_SPIN, 1)).isEqualTo(new Clear(2, Spin.MINI, false, 0, false));
        assertThat(attacksOf(league, clearOf(Term.ALL_SPIN, 1)))
                .isEqualTo(attacksOf(league, new Clear(2, Spin.NONE, false, 0, false)));
        assertThat(attacksOf(league, new Clear(4, Spin.NONE, false, 2, false))).containsExactly(4 + 2);
        assertThat(league.surge(new Streak(0, 7)))
                .as("B2B ×6 is a chain of seven")
                .isEqualTo(6);
    }

    @Test
    void theOtherScenesAreTrue() {
        assertThat(scene(Term.TOP_OUT, 0).isLost()).isTrue();
        assertThat(scene(Term.LOCK_DELAY, 0).canMove(0, -1)).isFalse();
        assertThat(Games.cells(scene(Term.LOCK_DELAY, 1))).isNotEqualTo(Games.cells(scene(Term.LOCK_DELAY, 0)));
        assertThat(scene(Term.FINESSE, 1).canMove(-1, 0)).isFalse();
        assertThat(Pieces.BAG.shapes()).containsExactlyInAnyOrderElementsOf(Shape.ALL);
        assertThat(Fumen.decode(Text.get("help.example.fumen")).get(0).well()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyTermHasItsWordsAndAPicture(Term term) {
        String key = "help.term." + term.name().toLowerCase(Locale.ROOT);
        assertThat(Text.keys()).contains(key, key + ".text");
        BufferedImage image = new BufferedImage(236, 84, BufferedImage.TYPE_INT_ARGB);
        try (Pen pen = new Pen(image.getGraphics())) {
            term.picture().paint(pen, new Rectangle(236, 84), new Tiles());
        }
        assertThat(IntStream.of(image.getRGB(0, 0, 236, 84, null, 0, 236))
                        .distinct()
                        .count())
                .isGreaterThan(3);
    }

    private static List<Integer> attacksOf(Scoring scoring, Clear clear) {
        return scoring.attacks(clear, Streak.NONE, false, 0);
    }
}
