/** Finds a sprite again after its art has been moved, renamed, reordered or repainted. */
@NullMarked
package org.tintsmith.detect.relink;

import org.jspecify.annotations.NullMarked;
