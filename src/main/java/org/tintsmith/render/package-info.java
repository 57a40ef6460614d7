/** The software compositor: from sprites and presets to pixels, in 2D and 3D. Internal. */
@NullMarked
package org.tintsmith.render;

import org.jspecify.annotations.NullMarked;
