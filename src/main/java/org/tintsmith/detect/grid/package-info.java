/**
 * Guesses the grid and the key colour of a plain image. {@link GridGuess} is the entry point. Each possible grid
 * is scored by a weighted sum of features. A <em>gutter</em> is a margin or the spacing between cells, and
 * <em>ink</em> is any pixel that is not background.
 */
@NullMarked
package org.tintsmith.detect.grid;

import org.jspecify.annotations.NullMarked;
