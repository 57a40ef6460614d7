/** The Points panel, and the tool that places and turns named points. Internal. */
@NullMarked
package org.tintsmith.ui.feature.point;

import org.jspecify.annotations.NullMarked;
