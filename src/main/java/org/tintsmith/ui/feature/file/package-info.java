/** Controllers for opening, saving and recovering projects, and for adding sheets. Internal. */
@NullMarked
package org.tintsmith.ui.feature.file;

import org.jspecify.annotations.NullMarked;
