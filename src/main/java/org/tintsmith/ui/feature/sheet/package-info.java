/** The Sheet view. Internal. */
@NullMarked
package org.tintsmith.ui.feature.sheet;

import org.jspecify.annotations.NullMarked;
