/** Matches over the local network. Only this package opens sockets. Start with {@code Lobby}. Internal. */
@NullMarked
package wellplayed.tetris.net;

import org.jspecify.annotations.NullMarked;
