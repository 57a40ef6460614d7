/** The Figure view and its panel: a character put together from sheets and items. Internal. */
@NullMarked
package org.tintsmith.ui.feature.figure;

import org.jspecify.annotations.NullMarked;
