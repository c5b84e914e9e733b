/** The help screen: how to play both games, the keys, the glossary and About. */
@NullMarked
package wellplayed.tetris.ui.help;

import org.jspecify.annotations.NullMarked;
