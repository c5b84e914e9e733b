package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import wellplayed.settings.Settings;
import wellplayed.testing.Games;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.testing.Wiring;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class CoachWindowIT {
    private TetrisDisplay display;

    private void open(User user, Attempt game) {
        display = user.open(() -> new TetrisWindow(new Launch(user.home(), Optional.of(game), Optional.empty())))
                .getDisplay();
        user.waitUntil("the game is in hand", () -> display.getGame() == game.game() && display.isFocusOwner());
    }

    private void seeNote(User user, String text) {
        user.waitUntil(
                "the note says " + text,
                () -> Wiring.adviceOn(display).orElse("").contains(text));
    }

    @WindowTest
    void oneKeyReviewsAndAMistakeBecomesAPuzzleThatComesBack(User user) throws Exception {
        // The I could clear four lines, and tops out instead.
        open(user, Attempt.unranked(Games.classic("#########./".repeat(15) + "#########.", "OIOO", "")));
        long beforeTheI = user.ask(
                () -> Games.play(display.getGame(), "left*4 drop").getLog().size());
        user.ask(() -> Games.play(display.getGame(), "cw drop"));
        user.see("Game over");
        user.press(KeyEvent.VK_F2);
        user.see("and the turning point");
        user.press(KeyEvent.VK_PAGE_UP);
        user.see("Piece 1, Square (O)");
        user.press(KeyEvent.VK_END, KeyEvent.VK_RIGHT);
        user.see("Coach: step 2 of 2");
        user.click("Try again");
        user.see("You had this position");
        user.press(KeyEvent.VK_UP, KeyEvent.VK_SPACE);
        user.see("Not yet");
        user.press(KeyEvent.VK_R, KeyEvent.VK_UP);
        user.press(IntStream.generate(() -> KeyEvent.VK_RIGHT).limit(6).toArray());
        user.press(KeyEvent.VK_SPACE);
        user.see("Solved");
        user.press(KeyEvent.VK_ENTER);
        user.see("Summary");
        user.press(KeyEvent.VK_ESCAPE);
        user.click("Home");
        user.click("Coach");
        user.see("The costliest case");
        CoachNotes notes = new GameArchive(user.home(), text -> {}).coachNotes();
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        assertThat(notes.due(today.minusDays(1))).isEmpty();
        assertThat(notes.due(today.plusDays(1))).containsExactly(new CoachNotes.Puzzle(1, beforeTheI));
        user.click("Finesse drill");
        user.press(KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_SPACE);
        user.see("Hard drop");
        user.see("0 in a row");
    }

    @WindowTest
    void aHintUnranksTheGameAndFinesseSpeaksIfAsked(User user) throws Exception {
        Files.writeString(Files.createDirectories(user.home()).resolve(Settings.FILE_NAME), "{\"finesse\": true}");
        Attempt game = Attempt.ranked(Setup.classic(1));
        open(user, game);
        user.press(KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_SPACE);
        seeNote(user, "Extra keys: 2");
        assertThat(user.ask(game::isRanked)).isTrue();
        user.press(KeyEvent.VK_H);
        seeNote(user, "Hint: put the");
        assertThat(user.ask(game::isRanked)).isFalse();
    }

    @WindowTest
    void practiceStepsThroughAPerfectClear(User user) {
        open(
                user,
                Attempt.unranked(Games.play(
                        Setup.of(RuleSet.MODERN, Mode.PRACTICE, 1), "######..../######....", "TOOSSSSS", "")));
        for (String left : List.of("2", "1")) {
            user.click("Perfect clear");
            seeNote(user, "Pieces to a perfect clear: " + left);
        }
        user.click("Perfect clear");
        assertThat(user.ask(() -> display.getGame().getWell().height())).isZero();
    }

    @WindowTest
    void aMatchGoesToThreeOutlastsTheWindowAndIsReplayed(User user) {
        display = user.open(TetrisWindow::new).getDisplay();
        user.click("Versus");
        user.click("Master");
        user.waitUntil("the rival attacks", () -> display.getGame().getTally().steps() > 60);
        assertThat(user.ask(() -> SwingUtilities.getWindowAncestor(display).getWidth()))
                .isEqualTo(1280);
        user.ask(() -> Games.play(display.getGame(), "drop*30"));
        user.see("You lose the round");
        user.quit();
        display = user.open(TetrisWindow::new).getDisplay();
        user.see("0 : 1");
        for (String button : List.of("Go on", "Next round")) {
            user.click(button);
            user.ask(() -> Games.play(display.getGame(), "drop*30"));
        }
        user.see("You lose the match");

        user.click("Replay");
        user.see("against Master");
        user.press(KeyEvent.VK_F2);
        user.click("Whole match");
        user.see("Round 1: Player lost");
        user.click("Round 3, Player");
        user.see("Summary");
        user.press(KeyEvent.VK_ESCAPE);
        user.see("Round 3: Player lost");
        user.shortcut(KeyEvent.VK_G);
        user.click("Versus");
        user.see("Matches won 0, lost 1");
        user.waitUntil(
                "the window is narrow again",
                () -> user.focusOwner() != null
                        && SwingUtilities.getWindowAncestor(user.focusOwner()).getWidth() == 880);
    }
}
