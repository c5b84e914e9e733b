package wellplayed.tetris.ui.coach;

import java.util.Optional;
import javax.swing.JButton;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.training.Lesson;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.text.Text;

/** A button that opens the lesson for a kind of error. */
final class LessonLink extends JButton {
    private Optional<Lesson> lesson = Optional.empty();

    LessonLink(Routes routes) {
        super(Text.get("lesson.link"));
        addActionListener(event -> lesson.ifPresent(routes::lesson));
    }

    /** Links to the lesson that treats a fault. Without one, the button is hidden. */
    void setFault(Optional<Fault> fault) {
        lesson = fault.map(Lesson::treating);
        setVisible(lesson.isPresent());
        lesson.ifPresent(found -> setToolTipText(Text.get("lesson.link.tip", found.title())));
    }
}
