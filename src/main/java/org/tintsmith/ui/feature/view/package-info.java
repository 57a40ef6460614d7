/** The view modes, one class each. Internal. */
@NullMarked
package org.tintsmith.ui.feature.view;

import org.jspecify.annotations.NullMarked;
