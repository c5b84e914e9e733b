package wellplayed.tetris.ui.coach;

import java.awt.Color;
import wellplayed.tetris.coach.Grade;
import wellplayed.tetris.review.Moment;
import wellplayed.theme.Palette;
import wellplayed.theme.Theme;

/** The colours of grades and moments in the current theme. */
final class GradeColors {
    private static final Color AMBER = new Color(0xF2C838);
    private static final Color DARK_AMBER = new Color(0x8A6D00);
    private static final double MISTAKE_REDNESS = 0.5;

    private GradeColors() {}

    static Color of(Grade grade) {
        Palette colors = Theme.colors();
        Color amber = colors.equals(Palette.DARK) ? AMBER : DARK_AMBER;
        return switch (grade) {
            case BEST, GOOD -> colors.good();
            case INACCURACY -> amber;
            case MISTAKE -> Palette.mix(amber, colors.bad(), MISTAKE_REDNESS);
            case BLUNDER -> colors.bad();
        };
    }

    static Color of(Moment moment) {
        return moment.kind() == Moment.Kind.SLOW
                ? Theme.colors().accent()
                : of(moment.verdict().grade());
    }
}
