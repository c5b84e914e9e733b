package wellplayed.widget;

import static org.assertj.core.api.Assertions.assertThat;
import static wellplayed.widget.Layouts.layOut;

import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JButton;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StageTest {
    @ParameterizedTest
    @CsvSource({
        "1200, History, Home, true",
        "640, History, Home, true",
        "640, A title that reaches well past the middle of so narrow a window, Home, false",
        "640, History, A button that reaches well past the middle of so narrow a window, false"
    })
    void aNoticeGoesIntoTheHeaderOnlyIfItCoversNothingThere(int width, String title, String action, boolean inHeader) {
        Stage stage = new Stage();
        JButton button = Widgets.button(action, () -> {});
        JPanel header = Widgets.spread(Widgets.label(title, ""), button);
        stage.show(new Page(Widgets.headed(Widgets.GAP, header, new JPanel()), () -> button));
        stage.setSize(width, 500);
        layOut(stage);

        stage.notice("The position is saved.");
        layOut(stage);

        Rectangle notices = stage.getComponentsInLayer(JLayeredPane.POPUP_LAYER)[0].getBounds();
        assertThat(notices.isEmpty()).isFalse();
        assertThat(notices.intersects(stage.screen().getBounds())).isEqualTo(inHeader);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 400, 900})
    void aNoticeNeverCoversASheet(int contentHeight) {
        Stage stage = new Stage();
        JPanel content = new JPanel();
        content.setPreferredSize(new Dimension(300, contentHeight));
        Sheet sheet = new Sheet("Rival").with(content);
        stage.open(sheet);
        stage.notice("The position is saved.");
        stage.setSize(640, 500);
        layOut(stage);

        Rectangle notices = stage.getComponentsInLayer(JLayeredPane.POPUP_LAYER)[0].getBounds();
        assertThat(notices.isEmpty()).isFalse();
        assertThat(notices.intersects(sheet.getBounds())).isFalse();
    }
}
