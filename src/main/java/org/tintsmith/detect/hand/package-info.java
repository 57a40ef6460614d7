/** Finds the hand around a point of a frame. */
@NullMarked
package org.tintsmith.detect.hand;

import org.jspecify.annotations.NullMarked;
