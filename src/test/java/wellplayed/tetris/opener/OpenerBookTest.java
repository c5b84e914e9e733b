package wellplayed.tetris.opener;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Cases;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;

class OpenerBookTest {
    private static final String TKI = "L..ZZ.S.../L...ZZSSOO/LL.IIIISOO";
    private static final String TKI_BASE = "L........./L........./LL.IIII...";
    private static final Placement FLAT_I = new Placement(Shape.I, Facing.NORTH, 4, 0, Spin.NONE);
    private static final Placement TKI_O = new Placement(Shape.O, Facing.NORTH, 8, 0, Spin.NONE);
    private static final Placement TKI_SPIN = new Placement(Shape.T, Facing.SOUTH, 2, 1, Spin.FULL);

    private static TetrisGame game(RuleSet rules, Mode mode, String well, String queue) {
        List<String> rows = well.isEmpty() ? List.of() : List.of(well.split("/"));
        return new TetrisGame(Setup.of(rules, mode, 1).withWell(rows).withQueue(Notation.parseQueue(queue)));
    }

    private static Situation situation(String well, String queue) {
        return Situation.of(game(RuleSet.MODERN, Mode.VERSUS, well, queue));
    }

    private static Optional<String> continued(Situation situation, Placement placement) {
        assertThat(situation.placements()).anyMatch(placement::isSameAs);
        return OpenerBook.continuedBy(situation, placement).map(Opener::name);
    }

    private static Optional<String> completed(String well) {
        return OpenerBook.completedIn(Notation.toWell(well)).map(Opener::name);
    }

    /** Plays a game, and tells for each brick whether it was a book move. */
    private static List<Boolean> bookMoves(String queue, String moves) {
        TetrisGame script = game(RuleSet.MODERN, Mode.VERSUS, "", queue);
        TetrisGame follower = game(RuleSet.MODERN, Mode.VERSUS, "", queue);
        List<Boolean> book = new ArrayList<>();
        script.addListener(event -> {
            if (event instanceof GameEvent.Locked locked) {
                Placement placement =
                        Placement.of(locked.brick(), locked.clear().spin());
                book.add(OpenerBook.continuedBy(Situation.of(follower), placement)
                        .isPresent());
                BotController.place(follower, placement);
            }
        });
        MoveScript.parse(moves).playOn(script);
        return book;
    }

    @Test
    void theOpenersOfTheCoachsCasesAreBookMoves() throws IOException {
        List<JsonObject> cases = Cases.jsonLines("coach.jsonl");
        int[] bricks = {7, 14, 6};
        for (int i = 0; i < bricks.length; i++) {
            JsonObject played = cases.get(i);
            assertThat(bookMoves(
                            played.get("queue").getAsString(),
                            played.get("moves").getAsString()))
                    .startsWith(Collections.nCopies(bricks[i], true).toArray(Boolean[]::new));
        }
    }

    @Test
    void aBrickInAnotherPlaceLeavesTheBook() {
        Situation situation = situation(TKI_BASE, "OSZJT");
        assertThat(continued(situation, TKI_O)).contains("TKI");
        assertThat(continued(situation, new Placement(Shape.O, Facing.NORTH, 7, 0, Spin.NONE)))
                .isEmpty();
    }

    @Test
    void theSameCellsInOtherBricksAreNoOpener() {
        assertThat(continued(situation("J........./J........./JJ.IIII...", "OSZJT"), TKI_O))
                .isEmpty();
        assertThat(completed(TKI.replace('S', 'G'))).isEmpty();
    }

    @Test
    void oneBrickCanWaitInTheHoldButTwoCannot() {
        assertThat(continued(situation(TKI_BASE, "OTSZJI"), TKI_O)).contains("TKI");
        assertThat(continued(situation(TKI_BASE, "OTISZJ"), TKI_O)).isEmpty();
    }

    @Test
    void aQueueInTheWrongOrderCannotBuildIt() {
        // The Z needs the I under it, and the T already waits in the hold for its spin.
        String well = "L........./L........./LL........";
        assertThat(continued(situation(well, "OTIZSJ"), TKI_O)).contains("TKI");
        assertThat(continued(situation(well, "OTZISJ"), TKI_O).filter("TKI"::equals))
                .isEmpty();
    }

    @Test
    void whatIsOutOfViewDoesNotCount() {
        assertThat(continued(situation(TKI_BASE, "OTISZJ").limitedTo(2), TKI_O)).contains("TKI");
    }

    @Test
    void theSpinIsTheLastBookMove() {
        Situation ready = situation(TKI, "TJOSZL");
        assertThat(continued(ready, TKI_SPIN)).contains("TKI");
        assertThat(OpenerBook.continuedBy(ready, new Placement(Shape.T, Facing.SOUTH, 2, 1, Spin.NONE)))
                .isEmpty();
        Situation later = ready.after(TKI_SPIN);
        assertThat(later.placements())
                .allMatch(placement -> OpenerBook.continuedBy(later, placement).isEmpty());
    }

    @Test
    void garbageUnderneathIsIgnored() {
        String garbage = "/GGGG.GGGGG/GG.GGGGGGG";
        Placement raised = new Placement(Shape.O, Facing.NORTH, 8, 2, Spin.NONE);
        assertThat(continued(situation(TKI_BASE + garbage, "OSZJT"), raised)).contains("TKI");
        assertThat(completed(TKI + garbage)).contains("TKI");
        assertThat(completed(TKI + "/GG.GGGGGGT")).isEmpty();
    }

    @Test
    void theBookOpensAgainAfterAPerfectClear() {
        TetrisGame game = game(RuleSet.MODERN, Mode.VERSUS, "", "OOOOOILOSZJT");
        for (int x = 0; x < Setup.COLS; x += 2) {
            BotController.place(game, new Placement(Shape.O, Facing.NORTH, x, 0, Spin.NONE));
        }
        assertThat(continued(Situation.of(game), FLAT_I)).contains("TKI");
    }

    @Test
    void diggingDownToBareGarbageDoesNotOpenTheBook() {
        String well = ".GGGGGGGGG/".repeat(4) + "GGGGGGGGG.";
        Situation buried = situation(well, "IILOSZJT");
        Situation dug = buried.placements().stream()
                .map(buried::after)
                .filter(next -> next.combo() > 0)
                .findFirst()
                .orElseThrow();
        assertThat(dug.well()).hasToString("GGGGGGGGG.");
        assertThat(continued(dug, new Placement(Shape.I, Facing.NORTH, 4, 1, Spin.NONE)))
                .isEmpty();
    }

    @Test
    void aGameThatStartsOnGarbageDoesNotOpenTheBook() {
        Placement cap = new Placement(Shape.O, Facing.NORTH, 8, 4, Spin.NONE);
        assertThat(continued(situation("GGGGGGGGG./".repeat(4), "OJIOLTSZ"), cap))
                .isEmpty();
    }

    @Test
    void onlyRulesThatRewardSpinsHaveOpeners() {
        assertThat(continued(Situation.of(game(RuleSet.LEAGUE, Mode.VERSUS, "", "ILOSZJT")), FLAT_I))
                .contains("TKI");
        assertThat(continued(Situation.of(game(RuleSet.CLASSIC, Mode.CLASSIC, "", "ILOSZJT")), FLAT_I))
                .isEmpty();
    }

    @Test
    void anOpenerIsNamedOnceItsFirstBagStands() {
        assertThat(completed(TKI)).contains("TKI");
        assertThat(completed("...Z.SS..J/OOZZSS...J/OOZIIII.JJ")).contains("TKI");
        assertThat(completed("LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT")).contains("PCO");
        assertThat(completed(TKI_BASE)).isEmpty();
        assertThat(OpenerBook.completedIn(new Well(20, 10))).isEmpty();
        assertThat(OpenerBook.completedIn(new Well(20, 4))).isEmpty();
    }

    @Test
    void theVariantWithTheMostPiecesInPlaceWins() {
        Well well = Notation.toWell(".......J../L..ZZ.SJJJ/L...ZZSSOO/LL.IIIISOO");
        Opener opener = OpenerBook.completedIn(well).orElseThrow();
        assertThat(opener.pieces(Piece.Role.KEPT).get(0).cells())
                .allMatch(cell -> well.colorAt(cell.x(), cell.y()) == Shape.J.color());
    }
}
