/** Asks about the sprites that were not found again after their art changed. Internal. */
@NullMarked
package org.tintsmith.ui.feature.relink;

import org.jspecify.annotations.NullMarked;
