/** The Held view. Internal. */
@NullMarked
package org.tintsmith.ui.feature.held;

import org.jspecify.annotations.NullMarked;
