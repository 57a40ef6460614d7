/** The export dialog, and the controller that runs exports in the background. */
@NullMarked
package org.tintsmith.ui.feature.export;

import org.jspecify.annotations.NullMarked;
