package wellplayed.tetris.ui.navigation;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Page;
import wellplayed.widget.Widgets;

/** A screen whose header has a Back button, a title and some tools. Escape also goes back. */
public abstract class TitledScreen implements Screen {
    protected final Navigator navigator;
    private final JPanel tools = Widgets.clear(new BorderLayout());
    private final JPanel content = Widgets.clear(new BorderLayout());
    private final Page page;
    private JComponent firstFocus;

    protected TitledScreen(Navigator navigator, String title) {
        this.navigator = navigator;
        firstFocus = Widgets.button(Text.get("button.back"), navigator::back);
        // The title takes the width that is left, so that a long one ends in an ellipsis.
        JPanel start = Widgets.clear(new BorderLayout(UIScale.scale(Widgets.GAP), 0));
        start.add(Widgets.line(firstFocus), BorderLayout.WEST);
        start.add(Widgets.label(title, "title"));
        JPanel header = Widgets.spread(start, tools);
        page = new Page(Widgets.headed(Widgets.WIDE_GAP, header, content), () -> firstFocus);
        Keys.bind(page, "ESCAPE", navigator::back);
    }

    @Override
    public final JComponent view() {
        return page;
    }

    protected final void setTools(Component... controls) {
        Widgets.replaceContent(tools, Widgets.line(controls));
    }

    protected final void setContent(JComponent body) {
        Widgets.replaceContent(content, body);
    }

    /** Chooses the control that gets the focus when the screen is shown, in place of the Back button. */
    protected final void setFirstFocus(JComponent control) {
        firstFocus = control;
    }
}
