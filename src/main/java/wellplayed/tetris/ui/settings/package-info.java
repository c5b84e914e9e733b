/** The settings screen, with its key editor and test board. Start with {@code SettingsScreen}. Internal. */
@NullMarked
package wellplayed.tetris.ui.settings;

import org.jspecify.annotations.NullMarked;
