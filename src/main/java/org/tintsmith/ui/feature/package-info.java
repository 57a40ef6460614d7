/** What a feature of the window is, and what it can add itself to. Each sub-package is one feature. Internal. */
@NullMarked
package org.tintsmith.ui.feature;

import org.jspecify.annotations.NullMarked;
