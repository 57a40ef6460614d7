/** Takes a material from a finished picture, for a part or for a ramp. */
@NullMarked
package org.tintsmith.ui.feature.reference;

import org.jspecify.annotations.NullMarked;
