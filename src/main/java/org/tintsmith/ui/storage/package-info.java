/**
 * What the editor keeps for itself between runs: settings, unsaved work, the sample and the log. Nothing here is
 * called on the JavaFX thread, unless it says so. Internal.
 */
@NullMarked
package org.tintsmith.ui.storage;

import org.jspecify.annotations.NullMarked;
