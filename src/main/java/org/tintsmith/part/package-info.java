/** Which part a texel is in: colour ranges, paint and layers, and finding parts in art. Internal. */
@NullMarked
package org.tintsmith.part;

import org.jspecify.annotations.NullMarked;
