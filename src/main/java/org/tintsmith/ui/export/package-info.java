/** Internal. The export dialog, and the controller that runs the jobs. */
@NullMarked
package org.tintsmith.ui.export;

import org.jspecify.annotations.NullMarked;
