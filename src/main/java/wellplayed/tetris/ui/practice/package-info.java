/** The tools for editing and replaying a practice game. Start with {@code PracticeTools}. Internal. */
@NullMarked
package wellplayed.tetris.ui.practice;

import org.jspecify.annotations.NullMarked;
