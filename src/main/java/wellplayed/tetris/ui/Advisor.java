package wellplayed.tetris.ui;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wellplayed.store.Setting;
import wellplayed.store.Settings;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.Judge;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Board;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.theme.Background;
import wellplayed.theme.Later;
import wellplayed.theme.Text;

/** The coach's help during a game: a hint when it is asked for, and a word on finesse if that is turned on. */
final class Advisor {
    private static final Setting<Boolean> HINTS_USED = Setting.flag("hintsUsed", false);

    /** Leaves the window's start alone. */
    private static final int REHEARSAL_DELAY_MILLIS = 1500;

    private final Settings settings;
    private final TetrisDisplay display;
    private @Nullable Judge judge;
    private boolean thinking;
    private boolean speaking;
    private Optional<Well> wellBefore = Optional.empty();
    private long keysBefore;

    Advisor(Settings settings, TetrisDisplay display) {
        this.settings = settings;
        this.display = display;
        display.observe(this::follow);
        if (settings.get(HINTS_USED)) {
            Later.run(REHEARSAL_DELAY_MILLIS, () -> Background.compute(Advisor::rehearse, unused -> {}));
        }
    }

    /** A program's first search is slow, so for a player who uses hints it is made before one is asked for. */
    private static Placement rehearse() {
        Situation any = Situation.of(new TetrisGame(Setup.of(Mode.ENDLESS, 0)));
        return new Judge().hint(any, any.placements().get(0));
    }

    /** Outlines the best placement. That is noted in the game, which is then no longer ranked. */
    void hint() {
        TetrisGame game = display.getGame();
        if (thinking || display.isPaused() || game.isOver()) {
            return;
        } else if (game.getSetup().mode().hasRival() || !Board.canHold(game.getWell())) {
            say(Text.get("hint.none"));
            return;
        }
        game.makeMove(TetrisGame.HINT);
        settings.set(HINTS_USED, true);
        Situation situation = Situation.of(game);
        Placement falling = Placement.of(game.getFallingBrick().orElseThrow(), Spin.NONE);
        Judge coach = judge == null ? new Judge() : judge;
        judge = coach;
        thinking = true;
        Background.compute(() -> coach.hint(situation, falling), best -> {
            thinking = false;
            if (display.getGame() == game
                    && game.getTally().bricks() == situation.standing().locked()) {
                display.scene().setTarget(best.cells());
                say(Text.get(
                        best.shape() != falling.shape()
                                ? "hint.hold"
                                : best.spin() != Spin.NONE ? "hint.spin" : "hint.here",
                        best.shape().title()));
            }
        });
    }

    private void follow(GameEvent event) {
        TetrisGame game = display.getGame();
        if (event instanceof GameEvent.Locked || event == GameEvent.Signal.STARTED) {
            if (speaking) {
                display.scene().setNote("");
                speaking = false;
            }
            if (event instanceof GameEvent.Locked lock) {
                wellBefore.ifPresent(well ->
                        remarkOn(well, Placement.of(lock.brick(), lock.clear().spin())));
            }
            wellBefore = Optional.empty();
            keysBefore = game.getTally().steeringKeys();
        } else if ((event == GameEvent.Signal.SHIFTED || event == GameEvent.Signal.TURNED)
                && settings.get(Preferences.FINESSE)) {
            wellBefore = Optional.of(game.getWell());
        }
    }

    private void remarkOn(Well well, Placement placement) {
        TetrisGame game = display.getGame();
        RuleSet rules = game.getSetup().rules();
        int extra = Finesse.extraKeys(rules, well, placement, game.getTally().steeringKeys() - keysBefore);
        if (extra > 0) {
            say(Text.get("finesse.extra", extra, Finesse.describe(rules, well, placement)));
        }
    }

    private void say(String note) {
        speaking = true;
        display.scene().setNote(note);
        display.repaint();
    }
}
