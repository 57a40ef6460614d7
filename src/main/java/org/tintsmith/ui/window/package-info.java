/** Internal. The frame around the panels: menus, tool bar, status bar, theme and help. */
@NullMarked
package org.tintsmith.ui.window;

import org.jspecify.annotations.NullMarked;
