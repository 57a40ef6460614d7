/** Exports for GameMaker. */
@NullMarked
package org.tintsmith.export.engine.gamemaker;

import org.jspecify.annotations.NullMarked;
