/** Exports for Phaser. */
@NullMarked
package org.tintsmith.export.engine.phaser;

import org.jspecify.annotations.NullMarked;
