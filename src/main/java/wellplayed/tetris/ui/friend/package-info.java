/** The screens of matches between two people, and of challenges. Start with {@code FriendScreens}. Internal. */
@NullMarked
package wellplayed.tetris.ui.friend;

import org.jspecify.annotations.NullMarked;
