package wellplayed.tetris.ui.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Background;
import wellplayed.testing.User;
import wellplayed.tetris.play.Control;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

class NavigatorTest {
    private final List<String> log = new ArrayList<>();
    private final Background background = new Background();
    private final Stage stage = new Stage();
    private final Navigator navigator = new Navigator(stage, background.tasks, key -> log.add("window " + key));
    private final Screen home = new Named("home") {};

    @BeforeEach
    void goHome() {
        navigator.open(home);
        log.clear();
    }

    private Screen history(String name) {
        return new Named(name) {};
    }

    @Test
    void backRetracesTheWayAndStopsAtHome() {
        navigator.open(history("history"));
        navigator.open(new Named("replay") {});
        navigator.back();
        navigator.back();
        navigator.back();
        assertThat(log)
                .containsExactly(
                        "leave home",
                        "show history",
                        "leave history",
                        "show replay",
                        "leave replay",
                        "show history",
                        "leave history",
                        "show home",
                        "show home");
        assertThat(stage.screen()).isSameAs(home.view());
    }

    @Test
    void aScreenTakesThePlaceOfAnEarlierOneOfItsKind() {
        navigator.open(history("first"));
        navigator.open(new Named("replay") {});
        navigator.open(history("second"));
        navigator.back();
        assertThat(navigator.isAtHome()).isTrue();
    }

    @Test
    void fromAScreenOverHomeTheWayBackLeadsHome() {
        navigator.open(history("history"));
        navigator.openOverHome(new Named("game") {});
        navigator.back();
        assertThat(navigator.front()).isSameAs(home);
    }

    @Test
    void aSheetPausesTheScreenAndTakesItsKeysUnlessItIsItsOwn() {
        navigator.handle(Control.RESTART);
        navigator.handle(Control.MUTE);
        navigator.openOwn(new Sheet("pause"));
        navigator.handle(Control.RESTART);
        stage.open(new Sheet("leaderboard"));
        navigator.handle(Control.RESTART);
        assertThat(log)
                .containsExactly(
                        "restart home", "window MUTE", "leave home", "restart home", "leave home", "window RESTART");
    }

    @Test
    void aResultForAScreenThatHasLeftIsDropped() {
        navigator.tasks().compute(() -> "late", log::add);
        navigator.open(history("history"));
        navigator.tasks().compute(() -> "in time", log::add);
        background.finish();
        assertThat(log).contains("in time").doesNotContain("late");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailureIsAlwaysSaidButInterruptsOnlyTheScreenThatAsked(boolean movedOn) {
        navigator.tasks().write(() -> {
            throw new IOException("no disk");
        });
        if (movedOn) {
            navigator.open(history("history"));
        }
        background.finish();
        assertThat(stage.sheet().isEmpty()).isEqualTo(movedOn);
        assertThat(User.textsIn(stage)).anyMatch(text -> text.contains("no disk"));
    }

    /** Each anonymous subclass is another kind of screen. */
    private abstract class Named implements Screen {
        private final String name;
        private final JPanel view = new JPanel();

        Named(String name) {
            this.name = name;
        }

        @Override
        public JComponent view() {
            return view;
        }

        @Override
        public void onShow() {
            log.add("show " + name);
        }

        @Override
        public void onLeave() {
            log.add("leave " + name);
        }

        @Override
        public boolean handle(Control control) {
            return control == Control.RESTART && log.add("restart " + name);
        }
    }
}
