/** The launcher. Internal. */
@NullMarked
package org.tintsmith;

import org.jspecify.annotations.NullMarked;
