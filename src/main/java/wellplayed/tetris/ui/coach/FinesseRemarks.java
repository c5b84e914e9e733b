package wellplayed.tetris.ui.coach;

import java.util.List;
import java.util.Optional;
import wellplayed.settings.Settings;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.text.Text;

/** Shows a message below the well when a brick took more keys than needed, if that setting is on. */
public final class FinesseRemarks {
    private final Suggestion remark;
    private Optional<Well> wellBefore = Optional.empty();
    private long keysBefore;

    private FinesseRemarks(GamePainter painter) {
        remark = new Suggestion(painter);
    }

    public static void attach(Session session, Settings settings, GamePainter painter) {
        FinesseRemarks remarks = new FinesseRemarks(painter);
        session.addListener(event -> remarks.follow(event, session.game(), settings));
    }

    private void follow(GameEvent event, TetrisGame game, Settings settings) {
        if (Session.changesPosition(event)) {
            remark.clear();
            if (event instanceof GameEvent.Locked lock) {
                wellBefore.ifPresent(well -> judge(game, well, lock));
            }
            wellBefore = Optional.empty();
            keysBefore = game.getTally().steeringKeys();
        } else if ((event == GameEvent.Signal.SHIFTED || event == GameEvent.Signal.TURNED)
                && settings.get(Preferences.FINESSE)) {
            wellBefore = Optional.of(game.getWell());
        }
    }

    private void judge(TetrisGame game, Well well, GameEvent.Locked lock) {
        Placement placement = Placement.of(lock.brick(), lock.clear().spin());
        RuleSet rules = game.getSetup().rules();
        int extra = Finesse.extraKeys(rules, well, placement, game.getTally().steeringKeys() - keysBefore);
        if (extra > 0) {
            remark.show(List.of(), Text.get("finesse.extra", extra, Finesse.describe(rules, well, placement)));
        }
    }
}
