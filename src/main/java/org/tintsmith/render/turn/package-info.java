/** Turns pixel art by any angle. */
@NullMarked
package org.tintsmith.render.turn;

import org.jspecify.annotations.NullMarked;
