/** Exports for Luanti. */
@NullMarked
package org.tintsmith.export.engine.luanti;

import org.jspecify.annotations.NullMarked;
