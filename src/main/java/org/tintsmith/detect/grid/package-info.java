/** Guesses the grid and the key colour of a plain image. */
@NullMarked
package org.tintsmith.detect.grid;

import org.jspecify.annotations.NullMarked;
