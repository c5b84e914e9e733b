package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wellplayed.testing.Games.cells;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.board.Announcement;

class ModernRulesTest {
    private static final String T_SLOT = "####....../###...####/####.#####";

    private static TetrisGame modern(String well, String queue, String moves) {
        return Games.play(Setup.of(Mode.ENDLESS, 1), well, queue, moves);
    }

    private static List<String> announcements(TetrisGame game, String moves) {
        List<String> words = new ArrayList<>();
        game.addListener(event -> {
            Announcement.of(event, game).ifPresent(shown -> {
                words.add(shown.headline());
                words.addAll(shown.details());
            });
        });
        Games.play(game, moves);
        return words;
    }

    @Test
    void bricksComeInBagsAndFiveAreShown() {
        TetrisGame game = modern("-", "", "");
        Set<List<Shape>> bags = new HashSet<>();
        for (int bag = 0; bag < 20; bag++) {
            List<Shape> shapes = new ArrayList<>();
            for (int i = 0; i < 7; i++) {
                shapes.add(game.getFallingBrick().orElseThrow().getShape());
                game.spawnBrick();
            }
            assertThat(shapes).containsExactlyInAnyOrderElementsOf(Shape.ALL);
            bags.add(shapes);
        }
        assertThat(bags).hasSize(20);
        assertThat(game.getNext()).hasSize(5);
    }

    @Test
    void holdSwapsOnceForEachBrick() {
        TetrisGame game = modern("-", "TIO", "left cw hold hold");
        assertThat(game.getHeld()).contains(Shape.T);
        assertThat(cells(Games.play(game, "drop hold"))).isEqualTo("3,19 4,19 5,19 4,20");
        assertThat(game.getHeld()).contains(Shape.O);
    }

    @Test
    void aTSpinDoubleIsAnnouncedAndAttacks() {
        TetrisGame game = modern(T_SLOT, "T", "");
        assertThat(announcements(game, "cw soft*18 cw drop")).containsExactly("T-spin double");
        assertThat(List.of(game.getScore(), game.getTally().attack())).containsExactly(1200 + 18, 4);
    }

    @Test
    void aPerfectClearBackToBackScoresMost() {
        TetrisGame game = modern("#########./".repeat(8), "II", "");
        assertThat(announcements(game, "cw right*9 drop cw right*9 drop"))
                .containsExactly("Tetris", "Perfect clear", "Tetris", "B2B ×1", "Combo 1");
        assertThat(game.getScore()).isEqualTo(800 + 1200 + 50 + 3200 + 2 * 2 * 17);
        assertThat(game.getTally().attack()).isEqualTo(4 + 4 + 1 + 10);
    }

    @Test
    void aRestingBrickLocksAtThirtyStepsAndSoftDropNeverLocks() {
        TetrisGame game = modern("-", "O", "soft*40 wait*29");
        assertThat(game.getTally().bricks()).isZero();
        assertThat(Games.play(game, "wait").getTally().bricks()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"left wait*9 right wait*9 ", "cw wait*9 ccw wait*9 ", "flip wait*9 flip wait*9 "})
    void slidingOrTurningWithoutEndStillLocks(String fidget) {
        TetrisGame game = modern("####......", "T", "soft*40 " + fidget.repeat(6));
        assertThat(game.getTally().bricks()).isZero();
        assertThat(Games.play(game, fidget.repeat(30)).getTally().bricks()).isPositive();
    }

    @Test
    void aNewLowestRowBringsTheRenewalsBack() {
        TetrisGame game = modern("#####.....", "O", "soft*40 " + "wait left wait right ".repeat(8) + "right soft");
        assertThat(Games.play(game, "wait*25 right wait*25").getTally().bricks())
                .isZero();
    }

    @Test
    void gravityFollowsTheLevel() {
        assertThat(cells(modern("-", "I", "wait*59"))).startsWith("3,19");
        assertThat(cells(modern("-", "I", "wait*60"))).startsWith("3,18");
        assertThat(cells(Games.play(Setup.of(Mode.ENDLESS, 1).withLevel(20), "-", "I", "wait")))
                .startsWith("3,0");
    }

    @Test
    void aBrickThatLocksAboveTheWellOrHasNoRoomEndsTheGame() {
        assertThat(modern("...####.../".repeat(20), "II", "").isOver()).isFalse();
        assertThat(modern("...####.../".repeat(20), "II", "drop").isOver()).isTrue();
        assertThat(modern("....#...../".repeat(21), "I", "").isOver()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"SPRINT,40,1", "MARATHON,150,16"})
    void aGoalOfLinesEndsTheGame(Mode mode, int lines, int level) {
        TetrisGame game = Stacker.play(new TetrisGame(Setup.of(mode, 2)), 999, 0);
        assertThat(game.isOver() && game.getTally().isGoalReached()).isTrue();
        assertThat(game.getTally().lines()).isBetween(lines, lines + 3);
        assertThat(game.getTally().level()).isEqualTo(level);
    }

    @Test
    void ultraEndsAfterTwoMinutes() {
        TetrisGame game = Stacker.play(new TetrisGame(Setup.of(Mode.ULTRA, 2)), 9999, 7);
        assertThat(List.of(game.getTally().steps(), (long) game.getTally().level()))
                .containsExactly(7200L, 1L);
    }

    @Test
    void aDigKeepsTenRowsWithShiftingHolesUntilFortyAreCleared() {
        TetrisGame game = new TetrisGame(Setup.of(Mode.DIG, 3));
        while (!game.isOver()) {
            List<String> garbage = game.getWell().toRows().stream()
                    .filter(row -> row.contains("G"))
                    .map(row -> row.replaceAll("[^G]", "."))
                    .toList();
            assertThat(garbage)
                    .hasSize((int) Math.min(10, game.getTally().remaining()))
                    .allMatch(row -> row.matches("G*\\.G*"));
            assertThat(IntStream.range(1, garbage.size()))
                    .noneMatch(i -> garbage.get(i).equals(garbage.get(i - 1)));
            Stacker.play(game, 1, 0);
        }
        assertThat(game.getTally().isGoalReached()).isTrue();
    }

    @Test
    void aModeRefusesOtherRulesAndLevels() {
        assertThatThrownBy(() -> Setup.of(RuleSet.CLASSIC, Mode.SPRINT, 1))
                .hasMessageContaining("not played under classic");
        assertThatThrownBy(() -> Setup.of(Mode.ULTRA, 1).withLevel(2)).hasMessageContaining("at level 1");
    }
}
