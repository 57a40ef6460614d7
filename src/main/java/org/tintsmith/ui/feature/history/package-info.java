/** Undo and redo. Internal. */
@NullMarked
package org.tintsmith.ui.feature.history;

import org.jspecify.annotations.NullMarked;
