/** Every command of the window, declared once with its label, icon, shortcut and when it is enabled. Internal. */
@NullMarked
package org.tintsmith.ui.action;

import org.jspecify.annotations.NullMarked;
