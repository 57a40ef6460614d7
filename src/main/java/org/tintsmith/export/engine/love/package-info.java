/** Exports for LÖVE. */
@NullMarked
package org.tintsmith.export.engine.love;

import org.jspecify.annotations.NullMarked;
