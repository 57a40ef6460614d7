/** Colours, pixel buffers, points and rectangles. Part of the offered Java API. */
@NullMarked
package org.tintsmith.image;

import org.jspecify.annotations.NullMarked;
