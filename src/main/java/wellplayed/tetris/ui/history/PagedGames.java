package wellplayed.tetris.ui.history;

import java.io.IOException;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wellplayed.task.Tasks;
import wellplayed.tetris.records.GameHistory;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.rules.Mode;

/**
 * The stored games of one mode or of all modes, latest first, loaded a page at a time. Asking for a row that is not
 * loaded returns empty and starts loading its page. {@code onPageLoaded} runs when that page has arrived.
 */
final class PagedGames extends AbstractList<Optional<GameRecord>> {
    private static final int PAGE_SIZE = 100;

    private final Tasks tasks;
    private final GameHistory history;
    private final Optional<Mode> mode;
    private final int size;
    private final Runnable onPageLoaded;
    private final Map<Integer, List<GameRecord>> pages = new HashMap<>();
    private boolean loading;

    /** Counts the games and reads the page that holds {@code row}, so call it on the database thread. */
    PagedGames(Tasks tasks, GameHistory history, Optional<Mode> mode, int row, Runnable onPageLoaded)
            throws IOException {
        this.tasks = tasks;
        this.history = history;
        this.mode = mode;
        this.size = history.count(mode);
        this.onPageLoaded = onPageLoaded;
        pages.put(row / PAGE_SIZE, read(row / PAGE_SIZE));
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Optional<GameRecord> get(int row) {
        List<GameRecord> page = pages.get(row / PAGE_SIZE);
        if (page == null) {
            request(row / PAGE_SIZE);
            return Optional.empty();
        }
        // A page may be short, since it omits damaged rows and rows that another window has deleted.
        return row % PAGE_SIZE < page.size() ? Optional.of(page.get(row % PAGE_SIZE)) : Optional.empty();
    }

    /** Loads a page unless one is loading already, so that dragging the scroll bar does not queue every page passed. */
    private void request(int page) {
        if (!loading) {
            loading = true;
            tasks.inDatabase(() -> read(page), games -> addPage(page, games), reason -> {
                addPage(page, List.of());
                tasks.report(reason);
            });
        }
    }

    private List<GameRecord> read(int page) throws IOException {
        return history.page(mode, page * PAGE_SIZE, PAGE_SIZE);
    }

    private void addPage(int page, List<GameRecord> games) {
        pages.put(page, games);
        loading = false;
        onPageLoaded.run();
    }
}
