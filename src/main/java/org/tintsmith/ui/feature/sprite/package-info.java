/** The Sprite view. Internal. */
@NullMarked
package org.tintsmith.ui.feature.sprite;

import org.jspecify.annotations.NullMarked;
