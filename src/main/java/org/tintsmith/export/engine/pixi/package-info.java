/** Exports for Pixi. */
@NullMarked
package org.tintsmith.export.engine.pixi;

import org.jspecify.annotations.NullMarked;
