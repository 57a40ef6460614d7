/** The Parts panel, and the tools that pick and paint parts. Internal. */
@NullMarked
package org.tintsmith.ui.feature.part;

import org.jspecify.annotations.NullMarked;
