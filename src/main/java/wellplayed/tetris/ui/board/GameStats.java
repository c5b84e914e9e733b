package wellplayed.tetris.ui.board;

import java.util.List;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Performance;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Highlights;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Text;

/** Chooses the stats that matter in each mode, and computes them. */
record GameStats(Setup setup, Tally tally, int incoming, boolean lost) {
    GameStats(TetrisGame game) {
        this(game.getSetup(), game.getTally(), game.getWaitingGarbage(), game.isLost());
    }

    List<Stat> duringPlay() {
        Stat linesLeft = count("figure.linesLeft", tally.remaining());
        return switch (setup.mode()) {
            case CLASSIC -> List.of(score(), lines(), level(), time());
            case SPRINT, SPRINT20, SPRINT100 -> List.of(exactTime(), linesLeft, pps(), kpp());
            case DIG, DIG10, DIG18, DIG100 -> List.of(exactTime(), rowsLeft(), pieces(), pps(), kpp());
            case VERSUS -> versus();
            case ULTRA -> List.of(score(), timeLeft(), lines(), pps(), apm());
            case MARATHON -> List.of(score(), linesLeft, level(), time(), pps(), apm());
            case ENDLESS -> List.of(score(), lines(), level(), time(), pps(), apm());
            case PRACTICE -> List.of(lines(), pieces(), has(Property.ATTACK) ? attack() : score());
        };
    }

    /** Players of imported games are used to two more rates, and the replay shows the time. */
    private List<Stat> versus() {
        Stat waiting = count("figure.incoming", incoming);
        Performance rates = Performance.of(tally);
        return tally.isImported()
                ? List.of(attack(), waiting, pps(), apm(), Rate.APP.of(rates), Rate.VS.of(rates))
                : List.of(attack(), waiting, pps(), apm(), time());
    }

    /** A race that was lost has no time worth showing first, so it shows how far the player came. */
    List<Stat> atTheEnd() {
        Highlights highlights = tally.highlights();
        Stat tetrises = count("figure.tetrises", highlights.tetrises());
        boolean allSpin = Shape.ALL.stream().allMatch(setup.rules().rotationSystem()::canSpin);
        Stat spins = count(allSpin ? "figure.allSpins" : "figure.spins", highlights.spins());
        Stat combo = count("figure.combo", highlights.longestCombo());
        return switch (setup.mode()) {
            case CLASSIC -> List.of(score(), lines(), level(), time(), tetrises, pieces());
            case SPRINT, SPRINT20, SPRINT100 -> List.of(lost ? lines() : exactTime(), pps(), kpp(), pieces());
            case DIG, DIG10, DIG18, DIG100 -> List.of(lost ? rowsLeft() : exactTime(), pieces(), pps(), kpp());
            case VERSUS -> List.of(attack(), apm(), pps(), tetrises, spins, time());
            case ULTRA -> List.of(score(), lines(), pps(), apm(), tetrises, spins, combo);
            case MARATHON, ENDLESS, PRACTICE -> List.of(score(), lines(), level(), time(), tetrises, spins, combo);
        };
    }

    private Stat score() {
        return count("figure.score", tally.score());
    }

    private Stat lines() {
        return count("figure.lines", tally.lines());
    }

    private Stat rowsLeft() {
        return count("figure.rowsLeft", tally.remaining());
    }

    private Stat level() {
        return count(has(Property.CHOSEN_SPEED) ? "figure.speed" : "figure.level", tally.level());
    }

    private Stat pieces() {
        return count(has(Property.MODERN) ? "figure.bricks" : "figure.classicBricks", tally.bricks());
    }

    private Stat attack() {
        return count("figure.sent", tally.attack());
    }

    private Stat time() {
        return Stat.named("figure.time", GameTime.seconds(tally.steps()));
    }

    private Stat exactTime() {
        return Stat.named("figure.time", GameTime.exact(tally.steps()));
    }

    private Stat timeLeft() {
        return Stat.named("figure.timeLeft", GameTime.seconds(tally.remaining() + Gravity.STEPS_PER_SECOND - 1));
    }

    private Stat pps() {
        return Rate.PPS.of(Performance.of(tally));
    }

    private Stat apm() {
        return Rate.APM.of(Performance.of(tally));
    }

    private Stat kpp() {
        return ratio("figure.keys", tally.keys(), tally.bricks());
    }

    private boolean has(Property property) {
        return setup.rules().has(property);
    }

    private static Stat count(String key, long value) {
        return Stat.named(key, Text.number(value));
    }

    private static Stat ratio(String key, long amount, double per) {
        return Stat.named(key, Text.decimal(per == 0 ? 0 : amount / per));
    }
}
