package wellplayed.tetris.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.game.RuleDifference;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.text.Text;

/**
 * The card beside a league board. It names the rules, and shows the back-to-back chain and the surge that it has charged.
 *
 * @param charged whether breaking the chain now would release a surge
 */
record ChainCard(String caption, List<Stat> stats, boolean charged) {
    /** Returns the card of a game, if its rules have one. */
    static Optional<ChainCard> of(TetrisGame game) {
        RuleSet rules = game.getSetup().rules();
        if (!rules.equals(RuleSet.LEAGUE)) {
            return Optional.empty();
        }
        int backToBack = Math.max(0, game.getTally().streak().hardClears() - 1);
        List<Stat> stats = new ArrayList<>();
        stats.add(Stat.named("figure.backToBack", Text.get("figure.backToBack.count", backToBack)));
        if (hasOurSurge(game)) {
            stats.add(Stat.named("figure.surge", Text.number(surgeOf(game))));
        }
        String caption = game.getTally().ruleDifferences().isEmpty() ? Stat.rules(rules) : Text.get("rules.own");
        return Optional.of(new ChainCard(caption, stats, surgeOf(game) > 0));
    }

    /** Returns the rows that a game's back-to-back chain has charged. */
    static int surgeOf(TetrisGame game) {
        return hasOurSurge(game)
                ? game.getSetup().rules().scoring().surge(game.getTally().streak())
                : 0;
    }

    /** An imported game may have had another surge, and a solo one has none. Ours would then be a false figure. */
    private static boolean hasOurSurge(TetrisGame game) {
        return !game.getTally().isImported()
                || (game.getSetup().mode().hasRival()
                        && !game.getTally().ruleDifferences().contains(RuleDifference.BACK_TO_BACK));
    }
}
