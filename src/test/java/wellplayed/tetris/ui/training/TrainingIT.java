package wellplayed.tetris.ui.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javax.swing.JList;
import wellplayed.testing.Archives;
import wellplayed.testing.Blunders;
import wellplayed.testing.Drawings;
import wellplayed.testing.Typist;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.training.ClearSetup;
import wellplayed.tetris.training.Deal;
import wellplayed.tetris.training.Lesson;
import wellplayed.tetris.training.OpenerTrainer;
import wellplayed.tetris.training.Plan;
import wellplayed.tetris.training.Target;
import wellplayed.tetris.training.Task;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tetris.ui.board.BoardView;

class TrainingIT {
    private static TetrisGame game(User user) {
        BoardView board = user.find(BoardView.class, Component::isFocusOwner);
        return user.ask(board::game);
    }

    @WindowTest
    void aLessonIsFinishedByKeysAndRemembered(User user) {
        Lesson lesson = Lesson.treating(Fault.WASTED_SPIN);
        user.open(TetrisWindow::new);
        user.click("Lessons");
        user.find(JList.class, Component::isFocusOwner);
        IntStream.range(0, Lesson.all().indexOf(lesson)).forEach(step -> user.press(KeyEvent.VK_DOWN));
        user.press(KeyEvent.VK_ENTER);
        user.see("The keys for the T: ");
        user.press(KeyEvent.VK_ENTER);
        user.see("Position 1 of 4");
        user.press(KeyEvent.VK_SPACE);
        user.see("That T did not spin");
        user.press(KeyEvent.VK_ENTER);
        for (Task task : lesson.tasks()) {
            user.see(task.prompt());
            TetrisGame game = game(user);
            task.solution().forEach(placement -> Typist.place(user, game, placement));
            user.see("Well done!");
            user.press(KeyEvent.VK_ENTER);
        }
        user.see("You have finished this lesson!");
        user.quit();

        user.open(TetrisWindow::new);
        user.click("Lessons");
        user.find(JList.class, Component::isFocusOwner);
        IntStream.range(0, Lesson.all().indexOf(lesson)).forEach(step -> user.press(KeyEvent.VK_DOWN));
        user.see("You have solved 4 of its 4 positions.");
    }

    @WindowTest
    void anOpenerFromAPastedFumenIsBuiltAfterAMiss(User user) {
        String fumen = Drawings.fumen("LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT");
        user.open(TetrisWindow::new);
        user.click("Openers");
        user.find(JList.class, Component::isFocusOwner);
        user.paste(Drawings.fumen("TTT......."));
        user.see("The colour of the T is on 3 cells");
        user.press(KeyEvent.VK_ESCAPE);
        user.paste(fumen);
        user.see("It has 6 pieces.");
        user.see("of first bags can build it");
        user.press(KeyEvent.VK_ENTER);
        user.see("Build the shape");
        user.press(KeyEvent.VK_SPACE);
        user.see("is not a part of the shape");
        user.press(KeyEvent.VK_R);
        user.see("Build the shape");
        TetrisGame game = game(user);
        Deal deal = new Deal(Optional.empty(), game.getSetup().queue());
        Target target = Target.ofFumen(Fumen.decode(fumen)).on(Target.Side.EITHER);
        Plan plan = new OpenerTrainer(target, RuleSet.MODERN, new Random())
                .begin(deal)
                .plan()
                .orElseThrow();
        user.see(plan.describe());
        plan.plays().forEach(play -> Typist.place(user, game, play.placement()));
        user.see("2 tries, 50% solved, best ");
        user.waitUntil(
                "another bag is dealt", () -> user.texts().contains("Build the shape, in any order that works."));
        assertThat(game(user)).isNotSameAs(game);
    }

    @WindowTest
    void aPerfectClearIsMissedShownAndMade(User user) {
        ClearSetup setup = ClearSetup.all().get(0);
        user.open(TetrisWindow::new);
        user.click("Perfect clears");
        user.click("List the solutions");
        user.see("711 of 840 queues have a perfect clear");
        user.see("Queues that fail (129)");
        user.press(KeyEvent.VK_ESCAPE);
        user.click("Drill");
        user.see("Empty the board with 4 pieces");
        user.press(KeyEvent.VK_LEFT, KeyEvent.VK_LEFT, KeyEvent.VK_SPACE);
        user.see("After piece 1, the I, this queue has no perfect clear any more");
        user.see("One solution: ");
        user.press(KeyEvent.VK_ENTER);
        user.see("Empty the board with 4 pieces");
        TetrisGame game = game(user);
        setup.search(Movement.of(RuleSet.MODERN), true)
                .find(game.getSetup().queue())
                .orElseThrow()
                .forEach(placement -> Typist.place(user, game, placement));
        user.see("2 tries, 50% solved, best ");

        user.see("Empty the board with 4 pieces");
        TetrisGame helped = game(user);
        List<Placement> line = setup.search(Movement.of(RuleSet.MODERN), true)
                .find(helped.getSetup().queue())
                .orElseThrow();
        Typist.place(user, helped, line.get(0));
        user.press(KeyEvent.VK_H);
        user.see("The keys for the ");
        assertThat(game(user)).as("help goes on from the player's own position").isSameAs(helped);
        line.subList(1, line.size()).forEach(placement -> Typist.place(user, helped, placement));
        user.see("A try with help is not counted.");
        user.see("2 tries, 50% solved, best ");
    }

    @WindowTest
    void aHabitAndAMomentLeadToTheirLesson(User user) throws Exception {
        Archives.copyStored("habits-v1", user.home());
        Archives.review(new GameArchive(user.home(), notice -> {}), Blunders.cappedWell(), Instant.now());
        user.open(TetrisWindow::new);
        user.click("Coach");
        user.click("Lesson");
        user.see(Lesson.treating(Fault.TOP_OUT).demonstration().prompt());
        user.press(KeyEvent.VK_ESCAPE);
        user.see("The costliest case");
        user.press(KeyEvent.VK_ESCAPE);
        user.click("History");
        user.click("Review");
        user.see("This covers the well");
        user.press(KeyEvent.VK_L);
        user.see("That column is your well.");
    }
}
