/** Decides which part a texel is in, from colour ranges, paint and layers. Internal. */
@NullMarked
package org.tintsmith.part;

import org.jspecify.annotations.NullMarked;
