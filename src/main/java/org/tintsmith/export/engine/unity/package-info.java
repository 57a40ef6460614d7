/** Exports for Unity. */
@NullMarked
package org.tintsmith.export.engine.unity;

import org.jspecify.annotations.NullMarked;
