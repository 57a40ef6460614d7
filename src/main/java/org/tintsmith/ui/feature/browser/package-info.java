/** The left panel: the sheets and the grid of thumbnails. Internal. */
@NullMarked
package org.tintsmith.ui.feature.browser;

import org.jspecify.annotations.NullMarked;
