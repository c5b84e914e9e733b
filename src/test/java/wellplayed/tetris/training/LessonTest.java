package wellplayed.tetris.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wellplayed.testing.Drawings;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;

class LessonTest {
    static Stream<Named<Task>> tasks() {
        return Lesson.all().stream()
                .flatMap(lesson -> Stream.concat(Stream.of(lesson.demonstration()), lesson.tasks().stream())
                        .map(task -> Named.of(lesson.id() + ": " + task.prompt(), task)));
    }

    /** Plays some moves on a task's board, and returns what the judge has said by the time that the try is over. */
    private static String judge(Task task, Consumer<TetrisGame> player) {
        TetrisGame game = task.start();
        TaskTry attempt = new TaskTry(task);
        List<String> said = new ArrayList<>();
        long[] keys = {0};
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock && said.isEmpty()) {
                long all = game.getTally().steeringKeys();
                attempt.judge(Drawings.placementOf(lock), lock.clear(), all - keys[0])
                        .or(() -> Optional.of("solved").filter(word -> attempt.isSolved()))
                        .ifPresent(said::add);
                keys[0] = all;
            }
        });
        player.accept(game);
        return String.join("", said);
    }

    @ParameterizedTest
    @MethodSource("tasks")
    void itsOwnSolutionSolvesEachTask(Task task) {
        assertThat(judge(task, game -> task.solution().forEach(placement -> BotController.place(game, placement))))
                .isEqualTo("solved");
    }

    @ParameterizedTest
    @MethodSource("tasks")
    void droppingEveryPieceWhereItSpawnsGetsAReason(Task task) {
        assertThat(judge(
                        task, game -> Games.play(game, "drop*" + task.solution().size())))
                .matches("[A-Z].{15,}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moving        | 0 | drop                            | That missed the outline. Try: DAS right, Hard drop
            finesse       | 0 | right*3 drop                    | Extra keys: 2. Try: DAS right, Hard drop
            flat          | 0 | drop                            | That S left an empty cell under it.
            flat          | 1 | cw left*4 drop                  | That Z left an empty cell under it.
            flat          | 3 | ccw left*4 drop                 | That made the stack 3 rows high, and the limit is 2.
            well          | 1 | cw right*5 drop                 | That S went into the well, which is only for a Tetris.
            lines         | 0 | drop                            | You cleared 0 of the 1 lines.
            t-spin-double | 0 | ccw right*2 drop                | That T did not spin. Its last move must be a rotation into the slot.
            t-spin-double | 0 | ccw right*2 soft*20 cw drop     | That was only a mini T-spin. Both corners that the T points at must be filled.
            combos        | 0 | right*4 drop drop               | That O cleared no line, which ends the combo.
            """)
    void aMissIsExplained(String id, int task, String moves, String reason) {
        Lesson lesson = Lesson.all().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        assertThat(judge(lesson.tasks().get(task), game -> Games.play(game, moves)))
                .isEqualTo(reason);
    }

    @Test
    void exactlyOneLessonTreatsEachKindOfError() {
        assertThat(Lesson.all().stream().flatMap(lesson -> lesson.treats().stream()))
                .containsExactlyInAnyOrder(Fault.values());
    }

    @Test
    void everyLessonHasSeveralTasksAndNamesOnlyKeysThatExist() {
        String keys = Stream.of(Control.values()).map(Control::id).collect(Collectors.joining("|", "\\{(", ")}"));
        assertThat(Lesson.all()).allSatisfy(lesson -> {
            assertThat(lesson.tasks()).hasSizeGreaterThan(2);
            assertThat(String.join(" ", lesson.text()).replaceAll(keys, "")).doesNotContain("{");
        });
    }
}
