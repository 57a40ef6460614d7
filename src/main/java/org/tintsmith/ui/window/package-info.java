/** The list of features, and the frame around them: menu bar, tool bar, status bar and theme. Internal. */
@NullMarked
package org.tintsmith.ui.window;

import org.jspecify.annotations.NullMarked;
