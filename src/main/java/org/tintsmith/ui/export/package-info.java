/** The export dialog, and the controller that runs the jobs. Internal. */
@NullMarked
package org.tintsmith.ui.export;

import org.jspecify.annotations.NullMarked;
