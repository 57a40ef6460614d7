/** Internal. The left panel: the sheets, their slicing, and the grid of thumbnails. */
@NullMarked
package org.tintsmith.ui.browser;

import org.jspecify.annotations.NullMarked;
