/**
 * Guesses the grid and the key colour of a plain image. {@link GridGuess} is the entry point. Each possible grid
 * is scored by a weighted sum of features. A <em>gutter</em> is a margin or the spacing between cells, and
 * <em>ink</em> is any pixel that is not background.
 *
 * <p>Enlarged art is first brought back to the size at which it was drawn, and about a million pixels at most are read
 * for each axis. Each grid is weighed against no grid at all. {@code WeightFitting}, in the tests, fits the weights to
 * 2,500 sheets that it generates from minetest-data and from the real test sheets.
 */
@NullMarked
package org.tintsmith.detect.grid;

import org.jspecify.annotations.NullMarked;
