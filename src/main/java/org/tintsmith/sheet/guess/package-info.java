/** Guesses the grid and the key colour of a plain image. */
@NullMarked
package org.tintsmith.sheet.guess;

import org.jspecify.annotations.NullMarked;
