package wellplayed.tetris.ui.coach;

import java.util.List;
import java.util.Optional;
import javax.swing.SwingUtilities;
import wellplayed.settings.Settings;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.text.Text;

/** Points out a brick that took more keys than it needed, or restarts the game for it, if those settings are on. */
public final class FinesseRemarks {
    private final Session session;
    private final Settings settings;
    private final Suggestion remark;
    private Optional<Well> wellBefore = Optional.empty();
    private long keysBefore;

    private FinesseRemarks(Session session, Settings settings, GamePainter painter) {
        this.session = session;
        this.settings = settings;
        remark = new Suggestion(painter);
    }

    public static void attach(Session session, Settings settings, GamePainter painter) {
        FinesseRemarks remarks = new FinesseRemarks(session, settings, painter);
        session.addListener(event -> remarks.follow(event, session.game()));
    }

    private void follow(GameEvent event, TetrisGame game) {
        if (Session.changesPosition(event)) {
            remark.clear();
            if (event instanceof GameEvent.Locked lock) {
                wellBefore.ifPresent(well -> judge(game, well, lock));
            }
            wellBefore = Optional.empty();
            keysBefore = game.getTally().steeringKeys();
        } else if ((event == GameEvent.Signal.SHIFTED || event == GameEvent.Signal.TURNED)
                && (settings.get(Preferences.FINESSE) || restarts(game))) {
            wellBefore = Optional.of(game.getWell());
        }
    }

    private void judge(TetrisGame game, Well well, GameEvent.Locked lock) {
        Placement placement = Placement.of(lock.brick(), lock.clear().spin());
        RuleSet rules = game.getSetup().rules();
        int extra = Finesse.extraKeys(rules, well, placement, game.getTally().steeringKeys() - keysBefore);
        if (extra > 0) {
            String text = Text.get("finesse.extra", extra, Finesse.describe(rules, well, placement));
            remark.show(List.of(), text);
            if (restarts(game) && !game.isOver()) {
                // The game is in the middle of a move. The remark stays up through the new game's countdown.
                SwingUtilities.invokeLater(() -> {
                    if (session.game() == game && !game.isOver()) {
                        session.restart();
                        remark.show(List.of(), text);
                    }
                });
            }
        }
    }

    private boolean restarts(TetrisGame game) {
        Setup setup = game.getSetup();
        return settings.get(Preferences.FINESSE_RESTART)
                && setup.rules().has(RuleSet.Property.MODERN)
                && Mode.ranked().contains(setup.mode());
    }
}
