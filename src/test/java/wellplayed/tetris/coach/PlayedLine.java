package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.search.Placement;

/** Some placements, played in the real engine and measured without any of the coach's code. */
final class PlayedLine {
    private final TetrisGame start;
    private final List<Placement> placements;
    private final TetrisGame game;
    private final List<Clear> clears = new ArrayList<>();
    private final List<Streak> streaks = new ArrayList<>();
    private final Stack stack;

    PlayedLine(TetrisGame start, List<Placement> placements) {
        this.start = start;
        this.placements = placements;
        game = copyOf(start);
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked lock) {
                clears.add(lock.clear());
            }
        });
        for (Placement placement : placements) {
            if (!game.isOver()) {
                BotController.place(game, placement);
                streaks.add(game.getTally().streak());
            }
        }
        stack = new Stack(game.getWell().toRows());
    }

    static TetrisGame copyOf(TetrisGame game) {
        Replay replay = new Replay(game);
        replay.seekMove(Long.MAX_VALUE);
        return replay.game();
    }

    PlayedLine first(int count) {
        return new PlayedLine(start, placements.subList(0, count));
    }

    Stack stack() {
        return stack;
    }

    Tally tally() {
        return game.getTally();
    }

    boolean isLost() {
        return game.isLost();
    }

    Clear clear(int index) {
        return clears.get(index);
    }

    long count(Predicate<Clear> test) {
        return clears.stream().filter(test).count();
    }

    int lines() {
        return lines(any -> true);
    }

    int lines(Predicate<Clear> kind) {
        return clears.stream().filter(kind).mapToInt(Clear::lines).sum();
    }

    boolean places(Shape shape) {
        return placements.stream().anyMatch(placement -> placement.shape() == shape);
    }

    boolean holds(Shape shape) {
        return game.getHeld().orElse(null) == shape;
    }

    long runOfClears() {
        return clears.stream().takeWhile(clear -> clear.lines() > 0).count();
    }

    int attack() {
        return tally().attack() - start.getTally().attack();
    }

    long dug() {
        return new Stack(start.getWell().toRows()).garbage() - stack.garbage();
    }

    int longestCombo() {
        return streaks.stream().mapToInt(Streak::combo).max().orElseThrow();
    }

    boolean breaksChain() {
        boolean wasReady = start.getTally().isBackToBackReady();
        for (Streak streak : streaks) {
            if (wasReady && !streak.isBackToBackReady()) {
                return true;
            }
            wasReady = streak.isBackToBackReady();
        }
        return false;
    }

    /** Returns the most lines that a T-spin would clear now. */
    int slotLines() {
        return placementsOf(Shape.T).stream()
                .filter(place -> place.spin() == Spin.FULL)
                .mapToInt(place -> (stack.cells() + 4 - after(place).cells()) / 10)
                .max()
                .orElse(0);
    }

    boolean hasCleanPlaceFor(Shape shape) {
        return placementsOf(shape).stream().anyMatch(place -> after(place).holes() <= stack.holes());
    }

    private Stack after(Placement placement) {
        return new Stack(placement.appliedTo(game.getWell()).toRows());
    }

    private List<Placement> placementsOf(Shape shape) {
        Setup setup = game.getSetup().mode() == Mode.DIG ? Setup.of(Mode.ENDLESS, 1) : game.getSetup();
        TetrisGame fresh = new TetrisGame(setup.withWell(stack.rows()).withQueue(List.of(shape)));
        return fresh.isOver()
                ? List.of()
                : Situation.of(fresh).placements().stream()
                        .filter(place -> place.shape() == shape)
                        .toList();
    }

    /** A stack, as the text of its rows from the top down. */
    record Stack(List<String> rows) {
        String column(int x) {
            return rows.stream()
                    .map(row -> row.substring(x, x + 1))
                    .collect(Collectors.joining())
                    .replaceFirst("^\\.+", "");
        }

        int height() {
            return rows.size();
        }

        int height(int x) {
            return x < 0 || x > 9 ? 99 : column(x).length();
        }

        int depth(int x) {
            return Math.min(height(x - 1), height(x + 1)) - height(x);
        }

        int holes(int x) {
            return column(x).replaceAll("[^.]", "").length();
        }

        int holes() {
            return IntStream.range(0, 10).map(this::holes).sum();
        }

        long wells() {
            return IntStream.range(0, 10).filter(x -> depth(x) >= 3).count();
        }

        int cells() {
            return String.join("", rows).replace(".", "").length();
        }

        /** Adds up the steps between the columns other than the lowest. */
        int steps() {
            List<Integer> heights =
                    IntStream.range(0, 10).mapToObj(this::height).collect(Collectors.toCollection(ArrayList::new));
            heights.remove(Collections.min(heights));
            return IntStream.range(0, 8)
                    .map(i -> Math.abs(heights.get(i) - heights.get(i + 1)))
                    .sum();
        }

        long garbage() {
            return rows.stream().filter(row -> row.contains("G")).count();
        }

        /** Returns the empty column of the highest garbage row that lacks only one cell. */
        int garbageHole() {
            return rows.stream()
                    .filter(row -> row.contains("G") && row.indexOf('.') == row.lastIndexOf('.'))
                    .findFirst()
                    .orElseThrow()
                    .indexOf('.');
        }

        /** Counts the filled cells above that hole, if there is one. */
        long cover() {
            List<String> above = rows.stream()
                    .takeWhile(row -> !(row.contains("G") && row.indexOf('.') == row.lastIndexOf('.')))
                    .toList();
            return above.size() == rows.size()
                    ? 0
                    : above.stream()
                            .filter(row -> row.charAt(garbageHole()) != '.')
                            .count();
        }

        /** Returns how many rows an upright I would complete from the floor of the lowest column. */
        long readyRows() {
            int floor = IntStream.range(0, 10).map(this::height).min().orElseThrow();
            return IntStream.range(floor, Math.min(height(), floor + 4))
                    .takeWhile(y -> rows.get(height() - 1 - y).replace(".", "").length() == 9)
                    .count();
        }
    }
}
