package wellplayed.widget;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;

/** A window's content pane: one screen, the {@link Sheet}s that are open over it, and notices at the bottom. */
public final class Stage extends JLayeredPane {
    private static final double DIMMING = 0.72;
    private static final int NOTICE_BASE_MILLIS = 2000;
    private static final int NOTICE_MILLIS_PER_LETTER = 60;
    private static final int LONGEST_UNWRAPPED_NOTICE = 50;
    private static final int MOST_NOTICES = 3;

    private final Deque<Sheet> sheets = new ArrayDeque<>();
    private final JPanel backdrop = new Backdrop();
    private final JPanel notices = Widgets.column(Widgets.GAP);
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
        boolean oneLine = text.length() <= LONGEST_UNWRAPPED_NOTICE;
        JComponent words = oneLine ? Widgets.label(text, "") : new Paragraph(text, "");
        JPanel card = Widgets.card(words);
        MouseListener dismiss = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                removeNotice(card);
            }
        };
        card.addMouseListener(dismiss);
        words.addMouseListener(dismiss);
        if (notices.getComponentCount() == MOST_NOTICES) {
            notices.remove(0);
        }
        notices.add(card);
        notices.revalidate();
        Later.run(NOTICE_BASE_MILLIS + NOTICE_MILLIS_PER_LETTER * text.length(), () -> removeNotice(card));
    }

    private void removeNotice(JPanel card) {
        notices.remove(card);
        notices.revalidate();
        notices.repaint();
    }

    /** Opens a sheet that explains why an action of the player's failed. */
    public void explainFailure(String reason) {
        open(Sheet.message(Text.get("failure.title"), Text.get("failure.text", reason)));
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
        Dimension bar = notices.getPreferredSize();
        notices.setBounds((getWidth() - bar.width) / 2, getHeight() - bar.height - margin, bar.width, bar.height);
        // A page shrinks to make room for notices. A game screen does not, since its well must not move.
        int freeHeight = bar.height == 0 ? getHeight() : notices.getY();
        screen.setBounds(0, 0, getWidth(), screen instanceof Page ? freeHeight : getHeight());
        backdrop.setBounds(0, 0, getWidth(), getHeight());
        for (Sheet sheet : sheets) {
            Dimension size = sheet.getPreferredSize();
            int height = Math.min(size.height, freeHeight - 2 * margin);
            int scrollBar = height < size.height ? UIScale.scale(Widgets.WIDE_GAP) : 0;
            int width = Math.min(size.width + scrollBar, getWidth() - 2 * margin);
            int top = Math.min((getHeight() - height) / 2, freeHeight - margin - height);
            sheet.setBounds((getWidth() - width) / 2, top, width, height);
        }
    }

    /** Dims the screen behind a sheet, and blocks mouse events from reaching it. */
    private static final class Backdrop extends JPanel {
        Backdrop() {
            super(null);
            setOpaque(false);
            addMouseListener(new MouseAdapter() {});
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            graphics.setColor(Palette.fade(Theme.colors().background(), DIMMING));
            graphics.fillRect(0, 0, getWidth(), getHeight());
        }
    }
}
