/** The frame around the panels: menus, tool bar, status bar, theme and help. Internal. */
@NullMarked
package org.tintsmith.ui.window;

import org.jspecify.annotations.NullMarked;
