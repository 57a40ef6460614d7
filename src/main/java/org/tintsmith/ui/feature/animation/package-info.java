/** Playing, naming and timing a sheet's animations. Internal. */
@NullMarked
package org.tintsmith.ui.feature.animation;

import org.jspecify.annotations.NullMarked;
