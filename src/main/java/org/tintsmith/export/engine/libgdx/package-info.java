/** Exports for libGDX. */
@NullMarked
package org.tintsmith.export.engine.libgdx;

import org.jspecify.annotations.NullMarked;
