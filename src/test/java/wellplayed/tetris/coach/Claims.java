package wellplayed.tetris.coach;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.PlayedLine.Stack;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Placement;

/** What each of the coach's sentences claims, checked against two lines that are played in the real engine. */
final class Claims {
    private static final Predicate<Clear> SPIN = clear -> clear.lines() > 0 && clear.spin() == Spin.FULL;
    private static final Predicate<Clear> MINI = clear -> clear.lines() > 0 && clear.spin() == Spin.MINI;
    private static final Predicate<Clear> TETRIS = clear -> clear.lines() == 4;

    static final Map<String, Predicate<Claims>> BY_KEY = Map.ofEntries(
            entry("topOutSoon", c -> !c.played.isLost() && c.playedLine.isLost() && !c.betterLine.isLost()),
            entry(
                    "laterCover",
                    c -> c.playedLine.stack().cover() == c.fact(0)
                            && c.betterLine.stack().cover() == c.fact(1)),
            entry("spinLines", c -> c.betterLine.lines(SPIN) == c.fact(0) && c.playedLine.lines(SPIN) == c.fact(1)),
            entry("spentT", c -> c.betterLine.holds(Shape.T) && c.playedLine.places(Shape.T)),
            entry("spentI", c -> c.betterLine.holds(Shape.I) && c.playedLine.places(Shape.I)),
            entry("topOut", c -> c.played.isLost() && !c.better.isLost()),
            entry("notCancelled", c -> c.letsGarbageIn() && c.fact(1) == Math.min(c.fact(0), c.better.attack())),
            entry("notBlocked", c -> c.letsGarbageIn() && c.better.attack() == 0),
            entry(
                    "holdsOff",
                    c -> c.waiting() == c.fact(0)
                            && c.betterLine.runOfClears() == c.fact(1)
                            && c.playedLine.runOfClears() == c.fact(2)),
            entry(
                    "staysHigh",
                    c -> c.playedLine.stack().height() == c.fact(0)
                            && c.betterLine.stack().height() == c.fact(1)),
            entry(
                    "laterGaps",
                    c -> c.playedLine.stack().wells() == c.fact(0)
                            && c.betterLine.stack().wells() < c.fact(0)),
            entry(
                    "laterRough",
                    c -> c.playedLine.stack().steps() > c.betterLine.stack().steps()),
            entry(
                    "moreTetrises",
                    c -> c.betterLine.count(TETRIS) == c.fact(0) && c.playedLine.count(TETRIS) == c.fact(1)),
            entry("highWithGarbage", c -> c.waiting() == c.fact(0) && c.hasHeights(1)),
            entry(
                    "garbageWell",
                    c -> c.buriesGarbage() && c.played.stack().holes(c.column()) > c.before.holes(c.column())),
            entry("garbageHole", Claims::buriesGarbage),
            entry(
                    "dig",
                    c -> c.betterLine.dug() == c.fact(0) && c.playedLine.dug() == c.fact(1) && c.fact(1) < c.fact(0)),
            entry("digAny", c -> c.betterLine.dug() == c.fact(0) && c.playedLine.dug() == 0),
            entry("well", Claims::coversWell),
            entry("wellForLong", c -> c.coversWell() && c.isInView(Shape.I)),
            entry("holes", c -> c.newHoles(c.played) == c.fact(0) && c.newHoles(c.better) <= 0),
            entry("moreHoles", c -> c.newHoles(c.played) == c.fact(0) && c.newHoles(c.better) == c.fact(1)),
            entry("buried", c -> c.before.holes(c.column()) > 0 && c.raises(c.column())),
            entry("mend", c -> c.newHoles(c.better) < Math.min(0, c.newHoles(c.played))),
            entry("forcedHole", c -> c.endsWithMoreHoles() && c.newHoles(c.playedLine) > c.newHoles(c.played)),
            entry("holesStay", Claims::endsWithMoreHoles),
            entry("linesInDanger", c -> c.before.height() == c.fact(0) && c.missesClear()),
            entry("lines", c -> c.better.lines() == c.fact(0) && c.missesClear()),
            entry(
                    "twoGaps",
                    c -> c.played.stack().depth(c.column()) >= 3
                            && c.played.stack().depth(c.fact(1) - 1) >= 3),
            entry("gap", c -> c.played.stack().depth(c.column()) == c.fact(1) && c.fact(1) >= 3),
            entry("noPlace", Claims::cornersBrick),
            entry("high", c -> c.hasHeights(0)),
            entry("rough", c -> c.played.stack().steps() > c.better.stack().steps()),
            entry("tuck", c -> Finesse.describe(c.situation, c.placement).contains("Soft drop")),
            entry("perfect", c -> c.betterLine.clear(c.fact(0) - 1).perfect() && c.hasMore(Clear::perfect)),
            entry("ready", c -> c.better.tally().isBackToBackReady() || c.better.lines() == 4),
            entry("surge", c -> c.better.breaksChain() && c.better.attack() >= c.fact(0) && !c.played.breaksChain()),
            entry("wastedT", c -> c.placement.shape() == Shape.T && c.getsLater(SPIN)),
            entry("laterSpin", c -> c.getsLater(SPIN) && c.playedLine.count(SPIN) == 0),
            entry("moreSpins", c -> c.betterLine.count(SPIN) == c.fact(0) && c.playedLine.count(SPIN) == c.fact(1)),
            entry("spoiltSlot", c -> c.start.slotLines() >= c.fact(0) && c.played.slotLines() < c.fact(0)),
            entry("unfinishedSlot", c -> c.better.slotLines() == c.fact(0) && c.played.slotLines() < c.fact(0)),
            entry("laterSlot", c -> c.betterLine.slotLines() >= 2 && c.playedLine.slotLines() < 2),
            entry("wastedI", c -> c.placement.shape() == Shape.I && c.played.lines() < 4 && c.getsLater(TETRIS)),
            entry("laterTetris", c -> c.getsLater(TETRIS) && c.playedLine.count(TETRIS) == 0),
            entry(
                    "readyRows",
                    c -> c.better.stack().readyRows() == c.fact(0)
                            && c.played.stack().readyRows() == c.fact(1)),
            entry("comboEnded", c -> c.situation.combo() > 0 && c.missesClear() && c.hasLongerCombo()),
            entry("combo", Claims::hasLongerCombo),
            entry("backToBack", c -> c.played.breaksChain() && !c.better.breaksChain() && !c.isLeague()),
            entry("backToBackAnySpin", c -> c.played.breaksChain() && !c.better.breaksChain() && c.isLeague()),
            entry("laterChain", c -> c.playedLine.breaksChain() && !c.betterLine.breaksChain()),
            entry("laterMini", c -> c.getsLater(MINI)),
            entry("small", c -> c.burns() && c.played.count(SPIN) == 0),
            entry("smallClassic", Claims::burns),
            entry("roof", c -> c.coversMore() && c.betterLine.count(SPIN.or(MINI)) > 0),
            entry("roofOfSlot", c -> c.coversMore() && c.betterLine.slotLines() > 0),
            entry(
                    "reopened",
                    c -> c.coversMore() && c.newHoles(c.betterLine.first(c.fact(0) + 1)) < c.newHoles(c.better)),
            entry(
                    "coversButLower",
                    c -> c.coversMore()
                            && c.better.stack().height() < c.played.stack().height()),
            entry("coversAnyway", Claims::coversMore));

    private final Situation situation;
    private final Placement placement;
    private final PlayedLine start;
    private final Stack before;
    private final PlayedLine played;
    private final PlayedLine better;
    private final PlayedLine playedLine;
    private final PlayedLine betterLine;
    private List<Object> facts;

    /** The game has no garbage waiting, even if the situation has, so that none rises while the lines are played. */
    Claims(TetrisGame game, Situation situation, List<Placement> own, List<Placement> coach) {
        this.situation = situation;
        placement = own.get(0);
        playedLine = new PlayedLine(game, own.stream().limit(coach.size()).toList());
        betterLine = new PlayedLine(game, coach);
        start = playedLine.first(0);
        before = start.stack();
        played = playedLine.first(1);
        better = betterLine.first(1);
    }

    boolean holds(Reason.Claim claim) {
        facts = claim.facts();
        return BY_KEY.get(claim.key()).test(this);
    }

    private int fact(int index) {
        return (Integer) facts.get(index);
    }

    private int column() {
        return fact(0) - 1;
    }

    private int waiting() {
        return situation.counters().waiting();
    }

    private int newHoles(PlayedLine line) {
        return line.stack().holes() - before.holes();
    }

    private boolean raises(int x) {
        return played.stack().height(x) > before.height(x);
    }

    private boolean missesClear() {
        return played.lines() == 0 && better.lines() > 0;
    }

    private boolean letsGarbageIn() {
        return waiting() == fact(0) && missesClear();
    }

    private boolean hasHeights(int index) {
        return played.stack().height() == fact(index) && better.stack().height() == fact(index + 1);
    }

    private boolean buriesGarbage() {
        return before.garbageHole() == column() && raises(column());
    }

    private boolean coversWell() {
        return before.depth(column()) >= 3 && played.stack().holes(column()) > before.holes(column());
    }

    private boolean isInView(Shape shape) {
        return situation.queue().contains(shape) || situation.hold().orElse(null) == shape;
    }

    private boolean endsWithMoreHoles() {
        return newHoles(playedLine) - newHoles(betterLine) == fact(0);
    }

    private boolean cornersBrick() {
        Shape shape = Shape.ALL.stream()
                .filter(each -> situation.rules().nameOf(each).equals(facts.get(0)))
                .findFirst()
                .orElseThrow();
        return isInView(shape) && !played.hasCleanPlaceFor(shape) && better.hasCleanPlaceFor(shape);
    }

    private boolean hasMore(Predicate<Clear> kind) {
        return betterLine.count(kind) > playedLine.count(kind);
    }

    private boolean getsLater(Predicate<Clear> kind) {
        return kind.test(betterLine.clear(fact(0))) && hasMore(kind);
    }

    private boolean hasLongerCombo() {
        return betterLine.longestCombo() == fact(0) && playedLine.longestCombo() < fact(0);
    }

    private boolean isLeague() {
        return situation.rules().equals(RuleSet.LEAGUE);
    }

    private boolean burns() {
        return played.lines() > 0 && played.lines() < 4 && better.lines() == 0;
    }

    private boolean coversMore() {
        return newHoles(better) > Math.max(0, newHoles(played));
    }
}
