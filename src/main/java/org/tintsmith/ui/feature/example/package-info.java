/** Recolours a whole set from sprites that the artist has recoloured. */
@NullMarked
package org.tintsmith.ui.feature.example;

import org.jspecify.annotations.NullMarked;
