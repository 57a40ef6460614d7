/** Cutting a sheet into sprites. Internal. */
@NullMarked
package org.tintsmith.ui.feature.slicing;

import org.jspecify.annotations.NullMarked;
