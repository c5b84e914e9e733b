package wellplayed.tetris.ui.history;

import java.io.IOException;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.task.Tasks;
import wellplayed.tetris.records.GameHistory;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.rules.Mode;

/** The games of a mode, or of all, latest first. A row is empty until its page, which asking for it sends for, is read. */
final class PagedGames extends AbstractList<Optional<GameRecord>> {
    private static final int PAGE_SIZE = 100;

    private final Tasks tasks;
    private final GameHistory history;
    private final Optional<Mode> mode;
    private final int size;
    private final Runnable onPage;
    private final Map<Integer, List<GameRecord>> pages = new HashMap<>();
    private boolean waiting;

    private PagedGames(Tasks tasks, GameHistory history, Optional<Mode> mode, int size, Runnable onPage) {
        this.tasks = tasks;
        this.history = history;
        this.mode = mode;
        this.size = size;
        this.onPage = onPage;
    }

    /** Counts the games and reads the page of one row. {@code onPage} is told of each later page. */
    static void load(
            Tasks tasks,
            GameHistory history,
            Optional<Mode> mode,
            int row,
            Runnable onPage,
            Consumer<PagedGames> then) {
        Tasks.Work<PagedGames> first = () -> {
            PagedGames games = new PagedGames(tasks, history, mode, history.count(mode), onPage);
            games.pages.put(row / PAGE_SIZE, games.read(row / PAGE_SIZE));
            return games;
        };
        tasks.onDisk(first, then);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Optional<GameRecord> get(int row) {
        List<GameRecord> page = pages.get(row / PAGE_SIZE);
        if (page == null) {
            sendFor(row / PAGE_SIZE);
            return Optional.empty();
        }
        // A page is short of the rows that are damaged, or that another window has deleted.
        return row % PAGE_SIZE < page.size() ? Optional.of(page.get(row % PAGE_SIZE)) : Optional.empty();
    }

    /** One page at a time, so that a dragged scroll bar does not queue all that it passes. */
    private void sendFor(int page) {
        if (!waiting) {
            waiting = true;
            tasks.onDisk(() -> read(page), games -> take(page, games), reason -> {
                take(page, List.of());
                tasks.report(reason);
            });
        }
    }

    private List<GameRecord> read(int page) throws IOException {
        return history.page(mode, page * PAGE_SIZE, PAGE_SIZE);
    }

    private void take(int page, List<GameRecord> games) {
        pages.put(page, games);
        waiting = false;
        onPage.run();
    }
}
