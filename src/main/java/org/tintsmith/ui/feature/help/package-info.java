/** The Help menu. Internal. */
@NullMarked
package org.tintsmith.ui.feature.help;

import org.jspecify.annotations.NullMarked;
