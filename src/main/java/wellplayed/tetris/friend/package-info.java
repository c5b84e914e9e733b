/** Matches between two people, and challenges. Start with {@code FriendMatch}. Internal. */
@NullMarked
package wellplayed.tetris.friend;

import org.jspecify.annotations.NullMarked;
