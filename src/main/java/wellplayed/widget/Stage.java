package wellplayed.widget;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;

/** A window's content pane: one screen, the {@link Sheet}s that are open over it, and notices. */
public final class Stage extends JLayeredPane {
    private static final String FAILURE = "wellplayed.failure";
    private static final String SIDE_AREA = "wellplayed.sideArea";
    private static final int HEADER_HEIGHT = 52;
    private static final int NARROWEST_ASIDE = 130;
    private static final int WIDEST_ASIDE = 170;
    private static final double DIMMING = 0.72;

    private final Deque<Sheet> sheets = new ArrayDeque<>();
    private final JPanel backdrop = new Backdrop();
    private final Notices notices = new Notices();
    private final Set<String> shownOnce = new HashSet<>();
    private Runnable beforeSheet = () -> {};
    private JComponent screen = new JPanel();
    private @Nullable Component focusUnderSheets;

    public Stage() {
        add(screen, DEFAULT_LAYER);
        add(backdrop, MODAL_LAYER);
        add(notices, POPUP_LAYER);
        backdrop.setVisible(false);
        Keys.addNavigation(this);
        FocusGuard.install();
    }

    /**
     * Marks a screen that shows a live game, which nothing may cover or move. Notices stay within an area of the given
     * size at its top left corner, and so do the sheets that ask for that.
     */
    public static void keepClear(JComponent screen, Supplier<Dimension> sideArea) {
        screen.putClientProperty(SIDE_AREA, sideArea);
    }

    /** Closes all sheets and shows a screen. */
    public void show(JComponent newScreen) {
        focusUnderSheets = null;
        sheets.clear();
        backdrop.removeAll();
        if (newScreen != screen) {
            remove(screen);
            screen = newScreen;
            if (Theme.hasEverChanged()) {
                SwingUtilities.updateComponentTreeUI(screen); // A screen that is not in a window misses theme changes.
            }
            add(screen, DEFAULT_LAYER);
        }
        refresh();
    }

    public JComponent screen() {
        return screen;
    }

    /** Opens a sheet over the others, and closes any open sheet that has the same title. */
    public void open(Sheet sheet) {
        beforeSheet.run();
        List.copyOf(sheets).stream()
                .filter(other -> other.title().equals(sheet.title()))
                .forEach(this::close);
        if (sheets.isEmpty()) {
            focusUnderSheets =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        }
        sheets.push(sheet);
        backdrop.add(sheet);
        refresh();
    }

    public void close(Sheet sheet) {
        sheets.remove(sheet);
        backdrop.remove(sheet);
        refresh();
    }

    /** Returns the sheet in front. */
    public Optional<Sheet> sheet() {
        return Optional.ofNullable(sheets.peek());
    }

    /** Shows a message until it is clicked or has had time to be read. It does not take the focus. */
    public void notice(String text) {
        notices.show(text);
    }

    /** Opens a sheet that explains why an action of the player's failed, unless it is open already. */
    public void explainFailure(String reason) {
        if (sheets.stream().noneMatch(sheet -> reason.equals(sheet.getClientProperty(FAILURE)))) {
            Sheet sheet = Sheet.message(Text.get("failure.title"), Text.get("failure.text", reason));
            sheet.putClientProperty(FAILURE, reason);
            open(sheet);
        }
    }

    /** Shows a notice, unless the same one was shown before. Any thread may call this. */
    public void noticeOnce(String text) {
        SwingUtilities.invokeLater(() -> {
            if (shownOnce.add(text)) {
                notice(text);
            }
        });
    }

    /** Shows a notice that the data folder cannot be written. Only the first such failure is shown. */
    public void cannotSave(String reason) {
        if (shownOnce.add("failure.cannotSave")) {
            notice(Text.get("failure.cannotSave", reason));
        }
    }

    /** Sets an action that runs just before any sheet opens. */
    public void beforeSheet(Runnable action) {
        beforeSheet = action;
    }

    private void refresh() {
        backdrop.setVisible(!sheets.isEmpty());
        sheets.forEach(sheet -> sheet.setVisible(sheet == sheets.peek()));
        revalidate();
        repaint();
        takeFocus();
    }

    boolean isCovered(Component component) {
        return !sheets.isEmpty() && SwingUtilities.isDescendingFrom(component, screen);
    }

    /** Focuses the front sheet. Without one, it restores the focus from before the sheets, or focuses the screen. */
    public void takeFocus() {
        Component last = focusUnderSheets;
        boolean stillThere = last != null && last.isShowing() && SwingUtilities.isDescendingFrom(last, screen);
        Component target = stillThere ? requireNonNull(last) : screen;
        sheet().ifPresentOrElse(Sheet::takeFocus, target::requestFocusInWindow);
    }

    @Override
    public void doLayout() {
        int margin = UIScale.scale(Widgets.GAP);
        int sideWidth = 0;
        screen.setBounds(0, 0, getWidth(), getHeight());
        if (screen.getClientProperty(SIDE_AREA) instanceof Supplier<?> sideArea) {
            screen.doLayout();
            Dimension side = (Dimension) sideArea.get();
            sideWidth = side.width - margin;
            int width = Math.min(sideWidth, notices.naturalWidth());
            int height = notices.heightAt(width);
            notices.setBounds(margin + sideWidth - width, side.height - height - margin, width, height);
        } else {
            placeNoticesOnAPage(margin);
        }
        backdrop.setBounds(0, 0, getWidth(), getHeight());
        for (Sheet sheet : sheets) {
            place(sheet, sideWidth, screen.getHeight(), margin);
        }
    }

    /** A line goes into the middle of a page's header if that is free, so nothing moves for it. Otherwise the page shrinks. */
    private void placeNoticesOnAPage(int margin) {
        int width = Math.min(notices.naturalWidth(), getWidth() - 2 * margin);
        int height = notices.heightAt(width);
        notices.setBounds((getWidth() - width) / 2, margin, width, height);
        if (height > 0 && !isHeaderFree(margin)) {
            notices.setLocation(notices.getX(), getHeight() - height - margin);
            screen.setSize(getWidth(), notices.getY());
        }
    }

    /** Tells whether the notices, which are at the top, fit into the header and hide neither a sheet nor a control. */
    private boolean isHeaderFree(int margin) {
        int heightForASheet = getHeight() - 2 * (margin + notices.getHeight());
        if (notices.getHeight() > UIScale.scale(HEADER_HEIGHT)
                || sheets.stream().anyMatch(sheet -> sheet.getPreferredSize().height > heightForASheet)) {
            return false;
        }
        screen.validate();
        return !notices.hidesAControlOf(screen);
    }

    private void place(Sheet sheet, int sideWidth, int freeHeight, int margin) {
        Dimension size = sheet.getPreferredSize();
        int height = Math.min(size.height, freeHeight - 2 * margin);
        int top = Math.min((getHeight() - height) / 2, freeHeight - margin - height);
        if (sheet.isAside()) {
            int width = Math.max(UIScale.scale(NARROWEST_ASIDE), Math.min(sideWidth, UIScale.scale(WIDEST_ASIDE)));
            sheet.setBounds(
                    margin + Math.max(0, sideWidth - width), Math.max(0, notices.getY() - height), width, height);
        } else {
            int scrollBar = height < size.height ? UIScale.scale(Widgets.WIDE_GAP) : 0;
            int width = Math.min(size.width + scrollBar, getWidth() - 2 * margin);
            sheet.setBounds((getWidth() - width) / 2, top, width, height);
        }
    }

    /** Dims the screen behind a sheet, and blocks mouse events from reaching it. */
    private final class Backdrop extends JPanel {
        Backdrop() {
            super(null);
            setOpaque(false);
            addMouseListener(new MouseAdapter() {});
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            if (sheet().filter(Sheet::isAside).isEmpty()) {
                graphics.setColor(Palette.fade(Theme.colors().background(), DIMMING));
                graphics.fillRect(0, 0, getWidth(), getHeight());
            }
        }
    }
}
