/** The Variants view. Internal. */
@NullMarked
package org.tintsmith.ui.feature.variants;

import org.jspecify.annotations.NullMarked;
