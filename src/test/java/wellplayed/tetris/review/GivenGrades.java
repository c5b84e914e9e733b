package wellplayed.tetris.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wellplayed.tetris.coach.Cost;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Reason;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.coach.Verdict.Risk;
import wellplayed.tetris.game.TetrisGame;

/** A game whose grades the test chooses, so that it needs no search. Every brick is best until it is faulted. */
final class GivenGrades {
    private static final Risk SAFE = new Risk(0, 0);

    private final Overview overview;
    private final List<Verdict> verdicts = new ArrayList<>();

    GivenGrades(TetrisGame game) {
        overview = Overview.of(game);
        overview.turns().forEach(turn -> verdicts.add(verdict(turn, 0, SAFE, Optional.empty())));
    }

    GivenGrades error(int number, double loss, Fault fault) {
        return error(number, loss, fault, SAFE);
    }

    /** Faults a brick. It costs a hundred points for each unit of loss, with an error of 30. */
    GivenGrades error(int number, double loss, Fault fault, Risk risk) {
        Reason reason = new Reason(fault, new Reason.Claim("topOut", List.of()), loss, Optional.empty());
        verdicts.set(number - 1, verdict(overview.turns().get(number - 1), loss, risk, Optional.of(reason)));
        return this;
    }

    private static Verdict verdict(Turn turn, double loss, Risk risk, Optional<Reason> reason) {
        Cost cost = new Cost(100 * loss, loss == 0 ? 0 : 30, Cost.Unit.POINTS);
        return new Verdict(turn, turn.line(), loss, 0, cost, risk, reason, Optional.empty(), false);
    }

    Findings findings() {
        return Findings.of(overview, new Review(List.copyOf(verdicts)));
    }
}
