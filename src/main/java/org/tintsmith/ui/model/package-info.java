/**
 * The window's model: the open document, its loaded sheets, what is selected and how it is viewed. It is used on the
 * JavaFX thread, and opens no dialogs. Internal.
 */
@NullMarked
package org.tintsmith.ui.model;

import org.jspecify.annotations.NullMarked;
